#include "roster/file_format.hpp"

#include <span>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "roster/headers.hpp"
#include "roster/vocabulary.hpp"

namespace heraldo::roster {
namespace {

constexpr std::size_t sample_rows = 60;
constexpr std::size_t sample_bytes = 32'000;

// A few are reported where they stand.
constexpr int most_stray_bytes = 3;

// Old programs end a file with Ctrl-Z, or fill it up with zeros.
std::string_view unpadded(std::string_view text) {
  return text.substr(0, text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
}

// One way to split the file into cells.
struct Split {
  std::string_view text;
  Dialect dialect;

  Grid sample(const OwnWords* own = nullptr) const {
    return split_rows(text.substr(0, sample_bytes), dialect, sample_rows, own);
  }
};

// Excel's "sep=;" line. It is blanked, so that the rows keep their numbers.
std::optional<char> take_declared_separator(std::string& text) {
  const std::size_t start = text.starts_with('"') ? 1 : 0;
  const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
  if (end < start + 5 || lower_case(text.substr(start, 4)) != "sep=") return std::nullopt;
  const char separator = text[start + 4];
  text.erase(0, end);
  return static_cast<unsigned char>(separator) < 0x80 ? std::optional(separator) : std::nullopt;
}

// A spreadsheet that opened a CSV with the wrong separator saves each whole line as one quoted cell.
std::string unwrap_lines(std::string_view text, std::size_t most) {
  std::string lines;
  int number = 1;
  for (const Row& row : split_rows(text, {.longest_cell = text.size()}, most)) {
    lines.append(static_cast<std::size_t>(row.number - number), '\n');
    lines += row.at(0).text;
    number = row.number;
  }
  return lines;
}

// A list typed in a chat or a text editor has " - " or a run of spaces between its columns.
std::string gaps_to_tabs(std::string_view text) {
  std::string tabbed;
  while (!text.empty()) {
    const std::size_t spaces = std::min(text.find_first_not_of(' '), text.size());
    const std::size_t gap = text.starts_with(" - ") ? 3 : spaces;
    tabbed += gap > 1 ? '\t' : text.front();
    text.remove_prefix(std::max<std::size_t>(gap, 1));
  }
  return tabbed;
}

// How many headers, and then how many cells that are one side or one skill.
std::pair<int, int> count_known_words(const Grid& grid) {
  const Row* header = find_header(grid);
  int values = 0;
  for (const Row& row : grid) {
    if (row.filled() > 1) values += count_where(row.cells, names_side_or_skill);
  }
  return {header != nullptr ? count_headings(*header) : 0, values};
}

// The longest run of rows that the separator cuts. Titles and notes may stand around it.
std::span<const Row> table_in(const Grid& grid) {
  std::span<const Row> longest;
  std::size_t start = 0;
  for (std::size_t end = 1; end <= grid.size(); ++end) {
    if (grid[end - 1].cells.size() == 1) start = end;
    if (end - start > longest.size()) longest = std::span(grid).subspan(start, end - start);
  }
  return longest;
}

// With no header, side or skill to go by. A comma may belong to a name: "Zoë, la Roja".
bool separates_columns(const Split& split) {
  const Grid grid = split.sample();
  const int cut = count_where(grid, [](const Row& row) { return row.cells.size() > 1; });
  if (split.dialect.separator != ',' && cut * 2 > size_of(grid)) return true;
  const std::span<const Row> table = table_in(grid);
  if (table.empty()) return false;
  const bool is_set_off = table.size() > 2 || table.front().after_gap || table.back().filled() > 2;
  if (table.size() * 2 <= grid.size() && (table.size() < 2 || !is_set_off)) return false;
  const Grid lines = Split{split.text, {}}.sample();
  const auto is_no_prose = [&](const Row& line) {
    const std::string& text = line.at(0).text;
    const bool in_table = line.number >= table.front().number && line.number <= table.back().number;
    return in_table && (std::ranges::count(text, ',') != 1 || text.find(", ") == std::string::npos);
  };
  return std::ranges::any_of(lines, is_no_prose);
}

}  // namespace

std::optional<ProblemKind> foreign_format(std::string_view bytes, std::string_view text) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) return ProblemKind::workbook;
  const std::size_t first = std::min(text.find_first_not_of(" \t\r\n"), text.size());
  std::string start = lower_case(text.substr(first, 32));
  std::erase_if(start, [](char letter) { return letter == ' ' || letter == '\r' || letter == '\n'; });
  for (const std::string_view mark :
       {"%pdf", "{\\rtf", "<?xml", "<!doctype", "<html", "<table", "[{", "[\"", "{\""}) {
    if (start.starts_with(mark)) return ProblemKind::not_text;
  }
  const auto is_binary = [](unsigned char byte) { return byte < '\t'; };
  return count_where(unpadded(text), is_binary) > most_stray_bytes ? std::optional(ProblemKind::not_text)
                                                                   : std::nullopt;
}

Grid read_grid(std::string text, std::size_t most, const OwnWords& own) {
  text.resize(unpadded(text).size());
  const auto declared = take_declared_separator(text);
  const std::string unwrapped = unwrap_lines(text, most);
  const std::string tabbed = gaps_to_tabs(text);
  const char quote = text.starts_with('\'') ? '\'' : '"';

  // Among equals the earlier wins.
  std::vector<Split> splits{{text, {declared, quote}}};
  for (const char separator : {'\t', ';', ',', '|'}) splits.push_back({text, {separator, quote}});
  const std::vector<Split> plain(splits.begin() + 1, splits.end());
  for (const char separator : {';', ','}) splits.push_back({unwrapped, {separator}});
  splits.push_back({tabbed, {'\t'}});

  const Split* best = &splits.front();
  std::pair<int, int> most_known;
  for (const Split& split : splits) {
    const auto known = count_known_words(split.sample(&own));
    if (known <= most_known) continue;
    best = &split;
    most_known = known;
  }
  if (!best->dialect.separator) {
    if (const Split* columns = find_where(plain, separates_columns)) best = columns;
  }
  return split_rows(best->text, best->dialect, most, &own);
}

}  // namespace heraldo::roster
