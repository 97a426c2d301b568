#include "host/games/loaded_games.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

namespace heraldo::host {
namespace {

std::string complaint_about(const std::string& game, const std::exception& error) {
  return "The game " + game + " is damaged: " + shorten(error.what(), 300);
}

}  // namespace

const Ruleset* LoadedGames::find_ruleset(std::string_view name) const {
  const auto* found = find_where(rulesets_, [&](const Ruleset* ruleset) { return ruleset->name == name; });
  return found != nullptr ? *found : nullptr;
}

std::shared_ptr<LiveGame> LoadedGames::find_open(const std::string& id) const {
  const auto found = games_.find(id);
  return found != games_.end() ? found->second : nullptr;
}

std::optional<db::GameInfo> LoadedGames::yet_to_load(const std::string& id) const {
  if (games_.contains(id) || damaged_.contains(id)) return std::nullopt;
  const auto info = store_.game_by_id(id);
  return info && find_ruleset(info->ruleset) != nullptr ? info : std::nullopt;
}

std::shared_ptr<LiveGame> LoadedGames::open(const std::string& id,
                                            const std::shared_future<LoadedJournal>* read) {
  if (auto live = find_open(id)) return live;
  if (damaged_.contains(id)) throw DamagedGame(damaged_.at(id));
  const auto info = store_.game_by_id(id);
  if (!info) return nullptr;
  try {
    const Ruleset* ruleset = find_ruleset(info->ruleset);
    if (ruleset == nullptr) throw DamagedGame("its ruleset " + info->ruleset + " is unknown");
    const bool fits = read != nullptr && read->get().timeline.last() == store_.last_entry(info->row);
    const LoadedJournal journal = fits ? read->get() : load_journal(*ruleset, journal_in(store_, info->row));
    auto live = std::make_shared<LiveGame>(store_, *info, *ruleset, journal, awake_, marshals_);
    if (live->timeline().in_force().empty()) throw DamagedGame("its journal is empty");
    return games_[id] = live;
  } catch (const db::StorageError& error) {
    // The disk may yet recover, so this is not remembered.
    throw DamagedGame(complaint_about(id, error));
  } catch (const std::exception& error) {
    throw DamagedGame(damaged_[id] = complaint_about(id, error));
  }
}

void LoadedGames::close(const std::string& id) {
  games_.erase(id);
  damaged_.erase(id);
}

void LoadedGames::set_marshals(Marshals marshals) {
  if (marshals == *marshals_) return;
  marshals_ = std::make_shared<const Marshals>(std::move(marshals));
  for (const auto& [id, live] : games_) {
    live->set_marshals(marshals_);
    live->publish();
  }
}

void LoadedGames::close_idle() {
  std::erase_if(games_, [](const auto& each) {
    const auto& live = each.second;
    return live.use_count() == 1 && live->info().ended && !live->has_unsaved_clock_or_refusals() &&
           !live->has_unsaved_records();
  });
}

}  // namespace heraldo::host
