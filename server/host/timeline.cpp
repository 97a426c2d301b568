#include "host/timeline.hpp"

#include <algorithm>

#include "core/bad_input.hpp"
#include "host/secrets.hpp"

namespace heraldo::host {
namespace {

constexpr std::size_t checkpoint_interval = 1024;
constexpr EntryNumber page_of_entries = 256;

}  // namespace

Timeline::Timeline(const Ruleset& ruleset, Journal journal)
    : journal_(std::move(journal)), game_(ruleset.blank_game()) {
  checkpoints_.push_back(game_);
  load();
}

void Timeline::load() {
  std::unique_ptr<Game> game = game_->clone();
  // A page at a time, since a void has to read earlier entries again.
  for (EntryNumber first = 1; last_ == first - 1; first += page_of_entries) {
    std::vector<std::string> lines;
    journal_(first, first + page_of_entries - 1, [&](std::string_view line) { lines.emplace_back(line); });
    for (const std::string& line : lines) {
      const EntryNumber number = last_ + 1;
      try {
        const Entry entry = parse_entry(line);
        if (entry.number != number || entry.prev != head_) {
          throw BadInput("it does not follow from the one before");
        }
        index(entry, sha256_hex(line));
        if (entry.revision) game = game_after(entry.revision->keep);
        if (entry.has_events()) game->fold(entry.events, entry.moment);
        keep_checkpoint(*game);
      } catch (const std::exception& error) {
        throw BadInput("entry " + std::to_string(number) + ": " + error.what());
      }
    }
  }
  game_ = std::move(game);
}

void Timeline::extend(const Entry& entry, std::string hash, std::shared_ptr<const Game> game) {
  index(entry, std::move(hash));
  game_ = std::move(game);
  keep_checkpoint(*game_);
}

void Timeline::index(const Entry& entry, std::string hash) {
  last_ = entry.number;
  head_ = std::move(hash);
  script_.add(entry);
  if (!entry.id.empty()) accepted_[entry.by].insert(entry.id);
  if (entry.is_original_command()) origins_[entry.moment.ref] = entry.number;
  if (entry.has_events()) {
    live_.push_back({entry.number, entry.origin, entry.moment.time, entry.kind == EntryKind::command});
  }
  if (entry.revision) {
    live_.erase(std::ranges::upper_bound(live_, entry.revision->keep, {}, &LiveEntry::number), live_.end());
    checkpoints_.resize(live_.size() / checkpoint_interval + 1);
  }
  if (entry.kind == EntryKind::reveal) revealed_seed_ = entry.seed;
  if (entry.kind == EntryKind::seed) {
    seed_hash_ = entry.seed_hash;
    seed_entry_ = entry.number;
    revealed_seed_.clear();
  }
}

void Timeline::keep_checkpoint(const Game& game) {
  if (live_.size() == checkpoints_.size() * checkpoint_interval) checkpoints_.emplace_back(game.clone());
}

bool Timeline::is_live(EntryNumber number) const {
  return std::ranges::binary_search(live_, number, {}, &LiveEntry::number);
}

bool Timeline::has_accepted(const std::string& by, const std::string& id) const {
  const auto ids = accepted_.find(by);
  return ids != accepted_.end() && ids->second.contains(id);
}

EntryNumber Timeline::origin_of(const Ref& ref) const {
  const auto found = origins_.find(ref);
  return found == origins_.end() ? 0 : found->second;
}

std::unique_ptr<Game> Timeline::game_after(EntryNumber number) const {
  const auto count = static_cast<std::size_t>(
      std::ranges::upper_bound(live_, number, {}, &LiveEntry::number) - live_.begin());
  const std::size_t checkpoint = count / checkpoint_interval;
  std::unique_ptr<Game> game = checkpoints_.at(checkpoint)->clone();
  if (count == checkpoint * checkpoint_interval) return game;
  read(live_[checkpoint * checkpoint_interval].number, number, [&](const Entry& entry) {
    if (is_live(entry.number)) game->fold(entry.events, entry.moment);
  });
  return game;
}

void Timeline::read(EntryNumber first, EntryNumber last, const std::function<void(Entry)>& visit) const {
  journal_(first, last, [&](std::string_view line) { visit(parse_entry(line)); });
}

}  // namespace heraldo::host
