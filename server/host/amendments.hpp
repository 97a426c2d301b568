#pragma once

#include "host/draft.hpp"
#include "host/redo.hpp"

// `void` and `rewind`. Neither erases anything: each is an entry, followed by the play as it now goes.

namespace heraldo::host {

bool is_amendment(std::string_view verb);

// Reads and checks an amendment's fields, and makes it a `void` entry with the next number. Throws BadInput.
Outcome<Entry> check_amendment(const Draft& draft, Entry entry);

// A seat cannot be left with no hero, so an amendment that would make a join fall is refused.
std::optional<Refusal> check_joins_stand(const Redo& redone);

std::optional<Refusal> amend(Draft& draft, Entry entry);

// The seats that acted in an entry or that its events name.
std::set<SeatId> seats_named_in(const Desk& desk, const Entry& entry);
void tell_of_correction(Draft& draft, const std::set<SeatId>& seats, const std::string& reason);

}  // namespace heraldo::host
