#pragma once

#include "core/lists.hpp"
#include "roster/roster.hpp"
#include "roster/sections.hpp"

namespace heraldo::roster {

// Where each thing stands in the rows of a section, which must outlive this.
class Columns {
 public:
  Columns(const Section& section, const std::vector<Meaning>& meanings);

  bool has(Meaning meaning) const { return !places_[meaning].empty(); }
  // In the order of reading: a surname after the name, and "Skill 2" after "Skill 1".
  std::vector<const Cell*> cells(const Row& row, Meaning meaning) const;
  std::vector<const Cell*> ticked_headings(const Row& row) const;
  std::string name_in(const Row& row) const;
  std::string note_in(const Row& row) const;
  // Whether the row gives a side or a skill that we know.
  bool has_choices(const Row& row) const;

  // The marks of a comma that was meant as text, and has pushed the later cells along.
  const Cell* rest_of_name(const Row& row) const;
  bool has_extra_cells(const Row& row) const;

 private:
  bool is_ignored(std::size_t column) const { return contains(places_[Meaning::ignored], column); }

  const Section& section_;
  ByWord<Meaning, std::vector<std::size_t>> places_;
};

// One for each column: by the header, which may be an empty row, and by what the columns hold where it says
// nothing. None is `name` if that could not be told.
std::vector<Meaning> guess_meanings(const Section& section, std::vector<Problem>& problems);

// Adds the row's player to the roster, with whatever is wrong with the row. `side` is the one of the heading
// above it, if any.
void add_player(Roster& roster, const Row& row, const Columns& columns, std::optional<heroes::Side> side,
                int most_skills);

}  // namespace heraldo::roster
