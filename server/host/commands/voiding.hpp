#pragma once

#include "host/journal/decide_again.hpp"
#include "host/pending_changes.hpp"

// A void, of one entry or of all after a time, erases nothing: it is an entry, followed by the play as it now
// goes.

namespace heraldo::host {

bool is_void(std::string_view verb);

// Throws BadInput for a field at fault. The tail of what it returns has gone into `pending`.
Outcome<VoidResult> apply_void(PendingChanges& pending, SentCommand sent);

// The commands that a pending void decides again, with other events than they have now. Each comes with the
// new ones.
std::vector<Entry> altered_commands(const PendingChanges& pending, EntryNumber keep);

// Nothing may set a game running under the emergency screen.
inline Refusal not_in_an_emergency() {
  return {"emergency", "There is an emergency: give the all clear first."};
}

// The seat that acted, and those that the events are about.
std::set<SeatId> seats_in(const Game& game, const CommandEntry& entry);
void tell_of_correction(PendingChanges& pending, const std::set<SeatId>& seats, const std::string& reason);

}  // namespace heraldo::host
