#include "roster/grid.hpp"

#include <memory>

#include <boost/algorithm/string/replace.hpp>
#include <csv.h>

#include "core/lists.hpp"
#include "core/text.hpp"

namespace heraldo::roster {
namespace {

// Beyond these nothing is a name, a side or a skill, and reading on would only cost time.
constexpr std::size_t most_columns = 200;

// No UTF-8 text has these bytes, so they stand for no separator and no quotes.
constexpr char no_separator = '\xFF';
constexpr char no_quote = '\xFE';

// Takes one field off the front, and leaves whatever ends it. Takes nothing unless it is strict CSV.
std::optional<std::string> take_field(std::string_view& text, char separator, char quote) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> cleanup(&parser, csv_free);
  csv_set_delim(&parser, separator);
  csv_set_quote(&parser, quote);

  using Field = std::optional<std::string>;
  const auto on_field = [](void* bytes, std::size_t size, void* field) {
    *static_cast<Field*>(field) = std::string_view(static_cast<const char*>(bytes), size);
  };
  const auto on_row = [](int /*ending*/, void* field) {
    if (!*static_cast<Field*>(field)) *static_cast<Field*>(field) = "";
  };
  Field field;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (csv_parse(&parser, &text[at], 1, on_field, on_row, &field) != 1) return std::nullopt;
    if (!field) continue;
    text.remove_prefix(at);
    return field;
  }
  if (csv_fini(&parser, on_field, on_row, &field) != 0) return std::nullopt;
  text = {};
  return field.value_or("");
}

bool take(std::string_view& text, char wanted) {
  if (!text.starts_with(wanted)) return false;
  text.remove_prefix(1);
  return true;
}

Row take_row(std::string_view& text, Dialect dialect) {
  const char separator = dialect.separator.value_or(no_separator);
  Row row;
  do {
    auto field = take_field(text, separator, dialect.quote);
    if (!field) {
      // People type quotes that are part of the text: "Pepe" Gil.
      field = take_field(text, separator, no_quote).value_or("");
      if (field->rfind(dialect.quote) == 0) row.open_quote = true;
    }
    if (row.cells.size() == most_columns) continue;
    Cell& cell = row.cells.emplace_back();
    cell.text = tidy(shorten(*field, dialect.longest_cell));
    cell.words = words_in(cell.text);
  } while (take(text, separator));
  take(text, '\r');
  take(text, '\n');
  return row;
}

// A line drawn with dashes counts as blank, and so does the fence around a table copied from a chat.
bool is_blank(const Row& row) {
  if (row.at(0).text.starts_with("```")) return true;
  return std::ranges::all_of(row.cells, [](const Cell& cell) {
    return cell.text.find_first_not_of("-=_:+|,;` ") == std::string::npos;
  });
}

}  // namespace

std::string Cell::phrase() const {
  return join(words, " ");
}

const Cell& Row::at(std::size_t column) const {
  static const Cell nothing;
  return column < cells.size() ? cells[column] : nothing;
}

int Row::filled() const {
  return count_where(cells, [](const Cell& cell) { return !cell.empty(); });
}

const Cell& Row::first_filled() const {
  return *find_where(cells, [](const Cell& cell) { return !cell.empty(); });
}

Grid split_rows(std::string_view text, Dialect dialect, std::size_t most, const OwnWords* own) {
  Grid grid;
  // Hard spaces may stand around quotes, like any others.
  const std::string softened = boost::replace_all_copy(std::string(text), "\u00A0", " ");
  text = softened;
  for (int number = 1; !text.empty() && grid.size() < most; ++number) {
    Row row = take_row(text, dialect);
    if (is_blank(row)) continue;
    for (Cell& cell : row.cells) cell.own = own;
    row.number = number;
    row.after_gap = !grid.empty() && grid.back().number + 1 < number;
    grid.push_back(std::move(row));
  }
  return grid;
}

}  // namespace heraldo::roster
