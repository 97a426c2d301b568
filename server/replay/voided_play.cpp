#include "replay/voided_play.hpp"

namespace heraldo::replay {
namespace {

constexpr std::size_t entries_per_checkpoint = 256;

}  // namespace

const Game& VoidedPlay::follow(const Entry& entry, const Game& in_force) {
  if (const auto* voiding = entry.as<VoidEntry>()) {
    not_yet_voided_.erase(std::ranges::upper_bound(not_yet_voided_, voiding->effect.keep),
                          not_yet_voided_.end());
    checkpoints_.resize(not_yet_voided_.size() / entries_per_checkpoint);
    game_.reset();
  }
  if (!entry.is<Decision>()) return in_force;
  if (!game_) catch_up(in_force);
  entry.fold_into(*game_);
  not_yet_voided_.push_back(entry.number);
  if (not_yet_voided_.size() % entries_per_checkpoint == 0) checkpoints_.push_back(game_->clone());
  return *game_;
}

void VoidedPlay::catch_up(const Game& in_force) {
  game_ = checkpoints_.empty() ? in_force.clone() : checkpoints_.back()->clone();
  const auto since = std::span(not_yet_voided_).subspan(checkpoints_.size() * entries_per_checkpoint);
  timeline_.read_each(since, [&](const Entry& entry) { entry.fold_into(*game_); });
}

}  // namespace heraldo::replay
