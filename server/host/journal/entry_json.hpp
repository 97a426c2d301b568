#pragma once

#include "host/journal/entry.hpp"

// An entry as the journal stores it. Lines are hashed, so not a byte of how they are written may change.

namespace heraldo::host {

std::string entry_line(const Entry& entry);
// Gives a line another number and link.
void place_line(std::string& line, EntryNumber number, const std::string& prev);
Json entry_json(const Entry& entry);

// Both throw BadInput, naming what is wrong with the line.
Entry parse_entry(std::string_view line);
Entry read_entry(Json json);

}  // namespace heraldo::host
