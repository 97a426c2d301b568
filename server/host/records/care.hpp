#pragma once

#include "host/records/private_records.hpp"

// The people behind the seats: who they are at a roll call, and how much of a name the public gets.

namespace heraldo::host {

// With every child of a patrol.
void mark_safe(Seat& seat, bool safe);
// A patrol is safe once all its children are.
void settle_safety(Seat& seat);

// What a roll call needs. It holds the private notes, so it is for referees and marshals alone.
Json roll_entry(const Seat& seat);

// Tells the rules, in a command's `people`, how many play each patrol's hero. They never get the names.
void add_head_counts(Json& fields, const PrivateRecords& records);

// The name on the public screen and in the replay. Namesakes by their first name get their badge numbers.
std::string public_name(const PrivateRecords& records, const Seat& seat);

}  // namespace heraldo::host
