#include "roster/roster.hpp"

#include "core/text.hpp"
#include "protocol/limits.hpp"
#include "roster/columns.hpp"
#include "roster/file_format.hpp"
#include "roster/headers.hpp"
#include "roster/notes.hpp"
#include "roster/vocabulary.hpp"

namespace heraldo::roster {
namespace {

using heroes::most_heroes;
using heroes::Side;

// Room for every hero, and for a form whose other rows are numbered but not filled in.
constexpr std::size_t most_rows = 2000;

std::optional<Side> side_heading(const Row& row) {
  return row.filled() == 1 ? side_named(row.first_filled()) : std::nullopt;
}

// A list may come in two parts, under "Bien" and "Mal". One such row alone is somebody called Mal.
bool has_side_headings(std::span<const Row> rows) {
  const auto has = [&](Side side) {
    return std::ranges::any_of(rows, [&](const Row& row) { return side_heading(row) == side; });
  };
  return has(Side::good) && has(Side::evil);
}

// Two lists side by side, under "Bien" and "Mal", become one above the other.
Grid stack_side_columns(Grid grid) {
  const Row* top = find_where(
      grid, [](const Row& row) { return row.filled() == 2 && count_where(row.cells, side_named) == 2; });
  if (top == nullptr || find_header(grid) != nullptr) return grid;
  Grid stacked;
  for (std::size_t column = 0; column < top->cells.size(); ++column) {
    for (const Row& row : grid) {
      if (row.number < top->number || top->at(column).empty() || row.at(column).empty()) continue;
      Row& own = stacked.emplace_back(Row{.number = row.number, .cells = {row.at(column)}});
      // What stands beside a name, up to the other list, is that player's.
      for (std::size_t next = column + 1; next < row.cells.size() && top->at(next).empty(); ++next) {
        own.cells.push_back(row.at(next));
      }
    }
  }
  return stacked;
}

// Goes down the rows, and tells the players from all else.
class Reader {
 public:
  Reader(int most_skills, const std::vector<Meaning>& chosen) : most_skills_(most_skills), chosen_(chosen) {}

  Roster read(const Grid& grid) && {
    by_sides_ = has_side_headings(grid);
    for (Section& section : find_sections(grid)) {
      section_ = std::move(section);
      read_section();
    }
    return std::move(roster_);
  }

 private:
  void read_section() {
    const Row& header = section_.header;
    const Columns columns = read_columns();
    if (!columns.has(Meaning::name) && !section_.body.empty()) {
      const Row& top = header.number > 0 ? header : section_.body.front();
      return roster_.report(ProblemKind::no_name_column, top.number);
    }
    for (const Row& row : section_.titles) {
      if (take_side_heading(row)) continue;
      // Above a lone header or none, or below another list, a title looks just like a name.
      const bool looks_alike = header.cells.size() <= 1 || !roster_.players.empty();
      const bool fills_the_table = row.filled() >= header.filled() && !is_remark(row.first_filled());
      if (looks_alike || fills_the_table || columns.has_choices(row)) leave_out(row);
    }
    if (section_.is_guessed) leave_out(header);
    for (const Row& row : section_.body) {
      if (is_full_ || take_side_heading(row)) continue;
      if (!is_player(row, columns)) continue;
      is_full_ = size_of(roster_.players) == most_heroes;
      if (is_full_)
        return roster_.report(ProblemKind::too_many_players, row.number, std::to_string(most_heroes));
      add_player(roster_, row, columns, side_, most_skills_);
    }
  }

  // Lists the section's columns, each with the referee's meaning or else with ours.
  Columns read_columns() {
    std::vector<Problem> doubts;
    std::vector<Meaning> meanings = guess_meanings(section_, doubts);
    if (chosen_.empty()) std::ranges::copy(doubts, std::back_inserter(roster_.problems));
    for (std::size_t column = 0; column < meanings.size(); ++column) {
      const Row* sample = find_where(section_.body, [&](const Row& row) { return !row.at(column).empty(); });
      if (sample == nullptr) continue;
      if (roster_.columns.size() < chosen_.size()) meanings[column] = chosen_[roster_.columns.size()];
      roster_.columns.push_back({shorten(section_.header.at(column).text, protocol::longest_name),
                                 shorten(sample->at(column).text, protocol::longest_name), meanings[column]});
    }
    return {section_, meanings};
  }

  bool take_side_heading(const Row& row) {
    if (row.open_quote) roster_.report(ProblemKind::open_quote, row.number);
    const auto side = by_sides_ ? side_heading(row) : std::nullopt;
    if (side) side_ = side;
    return side.has_value();
  }

  // Past the last gap, or alone at the top of a list that has no header.
  bool stands_apart(const Row& row) const {
    const std::span<const Row> body = section_.body;
    if (body.size() < 2) return false;
    const bool has_title = section_.header.cells.empty() && body[1].after_gap;
    if (&row == &body.front()) return has_title;
    for (std::size_t index = body.size() - 1; index > (has_title ? 1 : 0); --index) {
      if (body[index].after_gap) return row.number >= body[index].number;
    }
    return false;
  }

  // A line across a table, with no header of its own: "Children", or one set off by gaps or capitals.
  bool is_subtitle(const Row& row) const {
    const std::span<const Row> body = section_.body;
    if (row.filled() > 1) return false;
    if (names_a_section(row.first_filled())) return true;
    const auto next = static_cast<std::size_t>(&row - body.data()) + 1;
    if (!row.after_gap || next == body.size()) return false;
    const int ordinary = count_where(body, [](const Row& other) {
      return other.filled() > 1 && !other.after_gap && !is_all_capitals(other.first_filled());
    });
    return ordinary * 3 >= size_of(body) && (body[next].after_gap || is_all_capitals(row.first_filled()));
  }

  bool is_player(const Row& row, const Columns& columns) {
    const Cell& name = *columns.cells(row, Meaning::name).front();
    const bool chooses = columns.has_choices(row);
    if (columns.name_in(row).empty()) {
      const Cell& first = row.first_filled();
      const bool is_numbered_blank =
          row.filled() == 1 && first.words.size() == 1 && is_number(first.words[0]);
      if (chooses && !is_remark(first)) {
        roster_.report(ProblemKind::no_name, row.number);
      } else if (!is_numbered_blank) {
        leave_out(row);
      }
      return false;
    }
    if (chooses) return true;

    const Heading heading = heading_of(name);
    if (heading == Heading::side || heading == Heading::skill) {
      roster_.report(ProblemKind::sideways, row.number, name.text);
      return false;
    }
    const bool apart = stands_apart(row);
    const bool counts_a_side = side_named(name) && row.filled() == 2 && apart;
    if (is_remark(name) || is_remark(row.first_filled()) || counts_a_side || (apart && is_prose(name)) ||
        is_subtitle(row)) {
      leave_out(row);
      return false;
    }
    if (apart && row.filled() == 1 && !by_sides_)
      roster_.report(ProblemKind::maybe_a_note, row.number, name.text);
    return true;
  }

  void leave_out(const Row& row) {
    roster_.report(ProblemKind::left_out, row.number, row.first_filled().text);
  }

  int most_skills_;
  std::vector<Meaning> chosen_;  // by the referee
  bool by_sides_ = false;
  Section section_;
  std::optional<Side> side_;  // of the heading above
  bool is_full_ = false;
  Roster roster_;
};

Roster refuse_file(ProblemKind kind, std::string value = "") {
  return {.problems = {{kind, 0, std::move(value)}}};
}

}  // namespace

bool Roster::is_clear() const {
  return std::ranges::none_of(problems, &Problem::is_error);
}

void Roster::report(ProblemKind kind, int row, std::string_view value) {
  problems.push_back({kind, row, shorten(value, protocol::longest_name)});
}

Roster read_roster(std::string_view bytes, int most_skills, const std::vector<Meaning>& meanings,
                   const OwnWords& own) {
  if (bytes.size() > largest_roster) {
    return refuse_file(ProblemKind::too_large, std::to_string(largest_roster / 1024));
  }
  std::string text = decode_text(bytes);
  if (const auto kind = foreign_format(bytes, text)) return refuse_file(*kind);

  Grid grid = read_grid(std::move(text), most_rows + 1, own);
  if (grid.empty()) return refuse_file(ProblemKind::no_players);
  if (grid.size() > most_rows) return refuse_file(ProblemKind::too_many_players, std::to_string(most_heroes));

  Roster roster = Reader(most_skills, meanings).read(stack_side_columns(std::move(grid)));
  if (roster.players.empty() && roster.is_clear()) roster.problems.push_back({ProblemKind::no_players});
  return roster;
}

}  // namespace heraldo::roster
