#pragma once

#include "roster/grid.hpp"
#include "roster/roster.hpp"

// The columns of a camp's list: what a leader must know of a child, and the child's patrol.

namespace heraldo::roster {

// `note`, `patrol` or `ignored`, by the header of a column that has no other meaning.
Meaning care_meaning(const Cell& header);

// The cell as part of a note, with its header where that is needed: "Allergies: nuts". It is empty for a cell
// that only says there is nothing to note.
std::string note_from(const Cell& header, const Cell& cell);

}  // namespace heraldo::roster
