#pragma once

#include "host/journal/decide_again.hpp"
#include "host/pending_changes.hpp"

// A void, of one entry or of all after a time, erases nothing: it is an entry, followed by the play as it now
// goes.

namespace heraldo::host {

bool is_void(std::string_view verb);

// One void, from the asking to the telling. Each step takes the game as it is by then, which may have gone on
// by anything but another void.
class Voiding {
 public:
  // Throws BadInput for a field at fault.
  static Outcome<Voiding> ask(const PendingChanges& pending, SentCommand sent);

  // Slow, in a long game.
  void work_ahead(const PendingChanges& pending, Progress& progress);
  // Logs the void and its tail. It is as slow, but for what was worked out ahead and still fits.
  std::optional<Refusal> log(PendingChanges& pending, Progress& progress);

  // These two once it is logged. The first tells those whom it concerns, and mends their seats.
  void tell(PendingChanges& pending) const;
  const VoidOutcome& outcome() const { return outcome_; }

 private:
  explicit Voiding(VoidEntry entry) : entry_(std::move(entry)) {}

  Entry entry_after(const PendingChanges& pending) const;
  Decider& decider_for(const PendingChanges& pending);
  void find_seats_concerned(const Timeline& timeline, const Game& before, const Game& after);

  VoidEntry entry_;
  // Of a game that has ended, which needs a new seed; otherwise 0.
  EntryNumber number_after_the_end_ = 0;
  std::shared_ptr<const GameDice> dice_;
  std::unique_ptr<Decider> decider_;
  VoidOutcome outcome_;
};

// Nothing may set a game running under the emergency screen.
inline Refusal not_in_an_emergency() {
  return {"emergency", "There is an emergency: give the all clear first."};
}

void tell_of_correction(PendingChanges& pending, const std::set<SeatId>& seats, const std::string& reason);

}  // namespace heraldo::host
