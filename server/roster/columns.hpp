#pragma once

#include <span>

#include "roster/grid.hpp"
#include "roster/problem.hpp"

namespace heraldo::roster {

// Where each thing stands in a row.
struct Columns {
  std::vector<std::size_t> name;  // with any surnames after it; empty if it could not be told
  std::optional<std::size_t> side;
  std::optional<std::size_t> group;
  std::vector<std::size_t> skills;
  std::vector<std::size_t> ticks;  // each headed by a side or a skill
};

// By the header, which may be an empty row, and by what the columns hold where it says nothing.
Columns find_columns(const Row& header, std::span<const Row> body, std::vector<Problem>& problems);

}  // namespace heraldo::roster
