#pragma once

#include "roster/grid.hpp"
#include "roster/problem.hpp"

// Telling how a file was saved.

namespace heraldo::roster {

// What is wrong with a file that is no table in plain text. `text` is its bytes, decoded.
std::optional<ProblemKind> foreign_format(std::string_view bytes, std::string_view text);

// The first `most` rows, split in whichever way gives the most headers, sides and skills.
Grid read_grid(std::string text, std::size_t most, const OwnWords& own);

}  // namespace heraldo::roster
