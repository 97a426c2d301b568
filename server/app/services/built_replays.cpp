#include "app/services/built_replays.hpp"

#include "app/http/responses.hpp"
#include "app/rulesets.hpp"
#include "app/services/field_plans.hpp"
#include "core/text.hpp"

namespace heraldo::app {
namespace {

constexpr std::size_t most_replays_kept = 4;
constexpr std::chrono::minutes life_of_a_replay{10};

std::string as_played(const std::string& name, const std::string& saved, const Game& game) {
  return name == plan_attachment ? fitted_plan_json(saved, game) : saved;
}

replay::Replay replay_from(const StoredLog& stored) {
  const Ruleset& ruleset = ruleset_named(stored.log.ruleset);
  if (!stored.gives_away_a_surname()) return replay::build_replay(stored.log, ruleset, as_played);
  const replay::Redaction redaction(stored.log);
  return replay::build_replay(redaction.applied_to(stored.log), ruleset, as_played);
}

}  // namespace

bool BuiltReplay::is_of(const StoredLog& other) const {
  return stored_.log.last == other.log.last && stored_.log.labels == other.log.labels &&
         stored_.hidden_surnames == other.hidden_surnames;
}

const BuiltReplay::Texts& BuiltReplay::texts() {
  if (texts_) return *texts_;
  Texts made;
  try {
    made.replay = replay_from(stored_);
  } catch (const std::exception& error) {
    stored_.demand_still_there();
    throw host::DamagedGame("This game cannot be replayed: " + shorten(error.what(), 300));
  }
  stored_.demand_still_there();
  made.gzipped = gzip(made.replay.whole);
  return texts_.emplace(std::move(made));
}

std::shared_ptr<BuiltReplay> BuiltReplays::of(const db::GameInfo& info) {
  StoredLog stored(services_.host.store(), info);
  const auto kept = std::ranges::find(kept_, info.id, &Kept::value_type::first);
  if (kept != kept_.end() && kept->second->is_of(stored)) return kept->second;
  drop(kept);
  if (kept_.size() == most_replays_kept) drop(kept_.begin());
  auto made = std::make_shared<BuiltReplay>(std::move(stored));
  kept_.emplace_back(info.id, made);
  services_.loop.after(life_of_a_replay, [self = shared_from_this(), old = std::weak_ptr(made)] {
    self->drop(std::ranges::find(self->kept_, old.lock(), &Kept::value_type::second));
  });
  return made;
}

// On a worker, since even freeing a long game's replay takes milliseconds.
void BuiltReplays::drop(Kept::iterator kept) {
  if (kept == kept_.end()) return;
  services_.loop.work(replay_queue(kept->first), [held = std::move(kept->second)]() mutable -> net::Task {
    held.reset();
    return [] {};
  });
  kept_.erase(kept);
}

}  // namespace heraldo::app
