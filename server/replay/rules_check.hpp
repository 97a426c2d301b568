#pragma once

#include <deque>

#include "host/journal/decide_again.hpp"
#include "replay/log.hpp"

namespace heraldo::replay {

// Puts a log's commands to the rules again, at their times and with their dice, as the host did.
class RulesCheck {
 public:
  // Where a log first parts from the rules.
  struct Mismatch {
    EntryNumber entry = 0;
    std::string cause;
  };

  // `dice` holds every logged face.
  RulesCheck(const Ruleset& ruleset, const Log& log, const host::GameDice& dice);
  RulesCheck(const RulesCheck&) = delete;
  RulesCheck& operator=(const RulesCheck&) = delete;

  // Takes in the next entry. From the first mismatch on, the logged events are taken on trust. Throws if
  // they cannot even be applied.
  void add(const Entry& entry, std::string_view line);
  // After the last entry.
  void finish();

  const Game& game() const { return *timeline_.game(); }
  const std::optional<Mismatch>& mismatch() const { return mismatch_; }

 private:
  using GamePointer = std::shared_ptr<const Game>;

  // Each gives the game after the entry, or throws the cause of a mismatch.
  GamePointer decide(const Entry& entry);
  GamePointer decide_command(const Entry& entry, host::Stepper& stepper);
  bool may_act_for(const SentCommand& sent) const;
  GamePointer decide_void(const Entry& entry);
  GamePointer compare_with_tail(const Entry& logged);
  GamePointer compare(host::Stepper::Step step, const Entry& logged) const;
  GamePointer take_on_trust(const Entry& entry) const;

  const Log& log_;
  const host::GameDice& dice_;
  EntryNumber taken_ = 0;
  std::string_view line_;  // of the entry that is being added
  host::Timeline timeline_;
  std::deque<host::TailEntry> tail_;  // what a void has yet to log
  std::set<std::pair<SeatId, SeatId>> loans_;
  bool has_ended_before_ = false;
  std::optional<Mismatch> mismatch_;
};

}  // namespace heraldo::replay
