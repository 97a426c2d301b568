#pragma once

#include "host/pending_changes.hpp"
#include "replay/verify.hpp"
#include "tests/support/held_logs.hpp"

namespace heraldo::replay {

// A game played through the host's own journal, in virtual time and with a fixed seed.
// Its players are h1, h2 and so on.
class Recording {
 public:
  Recording(const Ruleset& ruleset, int players, const Json& rules = Json::object());
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;

  // Each returns the command's entry, and throws if it is refused.
  EntryNumber act(const SeatId& hero, Json command);
  EntryNumber referee(const Json& command) { return act("", command); }
  void wait(int seconds);

  const Log& log() const { return log_; }
  std::string text() const { return text_of(log_); }
  const Game& game() const { return *timeline_.game(); }

 private:
  host::PendingChanges begin();
  void save(const host::PendingChanges& pending);

  std::shared_ptr<Lines> lines_ = std::make_shared<Lines>();
  Log log_;
  host::Timeline timeline_;
  std::shared_ptr<const host::GameDice> dice_;
  GameTime now_{};
  int sent_ = 0;
};

const std::vector<const Ruleset*>& both_rulesets();

// Heroes for two, h1 good in the west and h2 evil in the east, each with two skills that change no battle.
void start_duel(Recording& game);

// A duel with all that can happen to a journal: a battle, typed dice, a correction, a void that drops a
// command, a rewind, an end that is voided, and a second end.
const Log& eventful_log();

}  // namespace heraldo::replay
