#include "roster/columns.hpp"

#include <limits>

#include "core/text.hpp"
#include "roster/care_columns.hpp"
#include "roster/headers.hpp"
#include "roster/notes.hpp"
#include "roster/vocabulary.hpp"

namespace heraldo::roster {

Columns::Columns(const Section& section, const std::vector<Meaning>& meanings) : section_(section) {
  const Row& header = section.header;
  for (std::size_t column = 0; column < meanings.size(); ++column)
    places_[meanings[column]].push_back(column);
  std::ranges::stable_sort(places_[Meaning::name], {}, [&](std::size_t column) {
    return heading_of(header.at(column)) == Heading::surname;
  });
  const auto ordinal = [&](std::size_t column) {
    return header.at(column).empty() ? std::numeric_limits<int>::max() : ordinal_of(header.at(column));
  };
  for (const Meaning skills : {Meaning::skills, Meaning::good_skills, Meaning::evil_skills}) {
    std::ranges::stable_sort(places_[skills], {}, ordinal);
  }
}

std::vector<const Cell*> Columns::cells(const Row& row, Meaning meaning) const {
  std::vector<const Cell*> found;
  for (const std::size_t column : places_[meaning]) found.push_back(&row.at(column));
  return found;
}

std::vector<const Cell*> Columns::ticked_headings(const Row& row) const {
  std::vector<const Cell*> found;
  for (const std::size_t column : places_[Meaning::ticks]) {
    if (is_ticked(row.at(column))) found.push_back(&section_.header.at(column));
  }
  return found;
}

std::string Columns::name_in(const Row& row) const {
  std::vector<std::string> parts;
  for (const Cell* cell : cells(row, Meaning::name)) {
    if (is_label(cell->text)) parts.push_back(cell->text);
  }
  const std::string name = join(parts, " ");
  const bool is_typed_list = section_.header.cells.size() <= 1;
  return is_typed_list ? without_list_marks(name) : name;
}

std::string Columns::note_in(const Row& row) const {
  std::vector<std::string> parts;
  for (const std::size_t column : places_[Meaning::note]) {
    std::string part = note_from(section_.header.at(column), row.at(column));
    // A comma that nobody put in quotation marks carries the last column past the header's end.
    const bool is_last = column + 1 == section_.header.cells.size();
    for (std::size_t next = column + 1; is_last && next < row.cells.size(); ++next) {
      if (is_ignored(next) && !row.at(next).empty()) part += (part.empty() ? "" : ", ") + row.at(next).text;
    }
    if (!part.empty()) parts.push_back(std::move(part));
  }
  return join(parts, " · ");
}

bool Columns::has_choices(const Row& row) const {
  const auto names_one = [&](std::size_t column) { return names_side_or_skill(row.at(column)); };
  return std::ranges::any_of(
      std::array{Meaning::side, Meaning::skills, Meaning::good_skills, Meaning::evil_skills},
      [&](Meaning meaning) { return std::ranges::any_of(places_[meaning], names_one); });
}

const Cell* Columns::rest_of_name(const Row& row) const {
  const std::size_t next = places_[Meaning::name].back() + 1;
  const bool is_rest = next == section_.header.cells.size() && !row.at(next).empty() && is_ignored(next);
  return is_rest ? &row.at(next) : nullptr;
}

bool Columns::has_extra_cells(const Row& row) const {
  const std::size_t width = section_.header.cells.size();
  if (width == 0 || row.cells.size() <= width) return false;
  const int as_long =
      count_where(section_.body, [&](const Row& other) { return other.cells.size() >= row.cells.size(); });
  // Some programs end every row with a separator.
  const bool is_odd = as_long * 2 <= size_of(section_.body) && !has_choices(row);
  for (std::size_t column = width; column < row.cells.size(); ++column) {
    if (is_ignored(column) && (is_odd || !row.at(column).empty())) return true;
  }
  return false;
}

}  // namespace heraldo::roster
