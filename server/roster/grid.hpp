#pragma once

#include <optional>

#include "roster/spelling.hpp"

// Text cut into rows and cells.

namespace heraldo::roster {

struct OwnWords;

struct Cell {
  std::string text;  // tidied
  Words words;
  const OwnWords* own = nullptr;  // of the game for which it is read

  bool empty() const { return text.empty(); }
  std::string phrase() const;
};

struct Row {
  int number = 0;
  std::vector<Cell> cells;
  bool after_gap = false;   // blank rows came before it
  bool open_quote = false;  // one of its quotation marks never closes

  // An empty cell, past the end of the row.
  const Cell& at(std::size_t column) const;
  int filled() const;
  // No row of a grid is blank.
  const Cell& first_filled() const;
};

using Grid = std::vector<Row>;

struct Dialect {
  std::optional<char> separator;  // none for one name a line
  char quote = '"';
  std::size_t longest_cell = 600;  // the rest is cut off
};

// The first `most` rows that are not blank. The text must be UTF-8.
Grid split_rows(std::string_view text, Dialect dialect, std::size_t most, const OwnWords* own = nullptr);

}  // namespace heraldo::roster
