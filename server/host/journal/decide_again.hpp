#pragma once

#include "host/journal/progress.hpp"
#include "host/journal/question_fates.hpp"
#include "host/journal/stepper.hpp"
#include "host/journal/timeline.hpp"

namespace heraldo::host {

// What a void does to the later commands. All go by their origins.
struct VoidOutcome {
  VoidEffect effect;
  std::map<EntryNumber, Refusal> refusals;     // why each dropped one was refused
  std::map<EntryNumber, EntryNumber> altered;  // those with other events now, and their old entries
  std::set<SeatId> seats;                      // of those that were dropped or restored
};

// A game decided again after a void.
struct VoidResult {
  VoidOutcome outcome;
  std::shared_ptr<const Game> kept_game;  // after `effect.keep`
  Tail tail;
  Stepper end;
};

// A new void finds the questions that it reopens, and a logged one names them.
enum class Reopen { as_found, as_logged };

// Decides the commands again from the first that a void touches, at their logged times and with their own
// dice. Merely skipping an entry would leave later ones resting on what never happened.
//
// It can follow a journal that grows meanwhile, by anything but another void. Each call takes the timeline as
// it is by then, and the VoidEntry with the number and the time that it would get there.
class Decider {
 public:
  Decider(const Timeline& timeline, const Entry& voiding, Reopen reopen, const GameDice& dice);

  // Whether what has been decided so far holds for that timeline too.
  bool fits(const Timeline& timeline, const Entry& voiding) const;
  // Decides the commands that it has not met yet.
  void catch_up(const Timeline& timeline, const Entry& voiding, Progress& progress);
  // The same, and then goes on to the void's own time.
  VoidResult finish(const Timeline& timeline, const Entry& voiding, Progress& progress) &&;

 private:
  using Commands = std::span<const CommandHistory::Command>;

  Decider(const Timeline& timeline, const CommandHistory& with_void, const Entry& voiding, Reopen reopen,
          const GameDice& dice);

  void decide_page(Commands page, Progress& progress);
  void decide(const CommandEntry& logged);
  bool add(std::optional<Stepper::Step> step);
  std::vector<OpenQuestion> open_questions() const;
  Stepper::OriginOf origins() const;
  bool prolong(const OpenQuestion& question, GameTime from, GameTime at);
  bool reopen(const OpenQuestion& question, GameTime from, GameTime at);
  bool spare(const OpenQuestion& question);
  void pass_time(GameTime until);
  void reach_reopenings_before(EntryNumber number);

  const Timeline* timeline_;  // that of the present call
  const GameDice& dice_;
  GameTime asked_;
  Timeline::EntryInForce kept_;
  std::shared_ptr<const Game> kept_game_;
  Stepper stepper_;
  Tail tail_;
  VoidOutcome outcome_;
  EntryNumber last_met_ = 0;
  std::map<EntryNumber, EntryNumber> in_force_;        // by origin, the entries of those yet to be decided
  std::vector<CommandHistory::Reopening> reopenings_;  // that are yet to be reached
  std::optional<QuestionFates> fates_;                 // only while a new void's questions are being found
  bool commands_remain_ = true;
};

// The seat that acted, and those that the events are about.
std::set<SeatId> seats_in(const Game& game, const CommandEntry& entry);

}  // namespace heraldo::host
