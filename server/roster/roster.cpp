#include "roster/roster.hpp"

#include "core/text.hpp"
#include "protocol/limits.hpp"
#include "roster/asides.hpp"
#include "roster/headers.hpp"
#include "roster/registrar.hpp"
#include "roster/sniffing.hpp"
#include "roster/vocabulary.hpp"

namespace heraldo::roster {
namespace {

using heroes::most_heroes;
using heroes::Side;

// Room for every hero, and for a form whose other rows are numbered but not filled in.
constexpr std::size_t most_rows = 2000;

const Cell& first_filled(const Row& row) {
  return *find_where(row.cells, [](const Cell& cell) { return !cell.empty(); });
}

std::optional<Side> side_heading(const Row& row) {
  return row.filled() == 1 ? side_named(first_filled(row)) : std::nullopt;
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
  Reader(const Grid& grid, int most_skills)
      : grid_(grid), body_(grid), most_skills_(most_skills), by_sides_(has_side_headings(grid)) {
    if (const Row* header = find_header(grid)) {
      header_ = *header;
      body_ = body_.subspan(static_cast<std::size_t>(header - grid.data()) + 1);
    }
  }

  Roster read() {
    const Columns columns = find_columns(header_, body_, roster_.problems);
    if (columns.name.empty()) {
      report(Snag::no_name_column, header_.number > 0 ? header_ : grid_.front());
      return roster_;
    }
    Registrar registrar(roster_, header_, columns, most_skills_);
    std::optional<Side> side;
    for (const Row& row : grid_) {
      if (row.open_quote) report(Snag::open_quote, row);
      if (by_sides_ && side_heading(row)) {
        side = side_heading(row);
      } else if (row.number < header_.number) {
        // Above a lone header, a title looks just like a name.
        if (registrar.has_choices(row) || header_.cells.size() == 1)
          report(Snag::left_out, row, first_filled(row).text);
      } else if (!repeats_header(row) && is_player(row, row.at(columns.name.front()), registrar)) {
        if (size_of(roster_.players) == most_heroes) {
          report(Snag::too_many_players, row, std::to_string(most_heroes));
          break;
        }
        registrar.enrol(row, side);
      }
    }
    return roster_;
  }

 private:
  bool repeats_header(const Row& row) const {
    for (std::size_t column = 0; column < header_.cells.size(); ++column) {
      if (row.at(column).words != header_.at(column).words) return false;
    }
    return !header_.cells.empty();
  }

  // Past the last gap, or alone at the top of a list that has no header.
  bool stands_apart(const Row& row) const {
    if (body_.size() < 2) return false;
    const bool has_title = header_.cells.empty() && body_[1].after_gap;
    if (&row == &body_.front()) return has_title;
    for (std::size_t index = body_.size() - 1; index > (has_title ? 1 : 0); --index) {
      if (body_[index].after_gap) return row.number >= body_[index].number;
    }
    return false;
  }

  bool is_player(const Row& row, const Cell& name, const Registrar& registrar) {
    const bool chooses = registrar.has_choices(row);
    if (registrar.name_in(row).empty()) {
      const Cell& first = first_filled(row);
      const bool is_numbered_blank =
          row.filled() == 1 && first.words.size() == 1 && is_number(first.words[0]);
      if (chooses && !is_remark(first)) {
        report(Snag::no_name, row);
      } else if (!is_numbered_blank) {
        report(Snag::left_out, row, first.text);
      }
      return false;
    }
    if (chooses) return true;

    const Heading heading = heading_of(name);
    if (heading == Heading::side || heading == Heading::skill) {
      report(Snag::sideways, row, name.text);
      return false;
    }
    const bool apart = stands_apart(row);
    const bool counts_a_side = side_named(name) && row.filled() == 2 && apart;
    if (is_remark(name) || is_remark(first_filled(row)) || counts_a_side || (apart && is_prose(name))) {
      report(Snag::left_out, row, first_filled(row).text);
      return false;
    }
    if (apart && row.filled() == 1 && !by_sides_) report(Snag::maybe_a_note, row, name.text);
    return true;
  }

  void report(Snag kind, const Row& row, std::string_view value = "") {
    roster_.problems.push_back({kind, row.number, shorten(value, protocol::longest_name)});
  }

  const Grid& grid_;
  Row header_;
  std::span<const Row> body_;
  int most_skills_;
  bool by_sides_;
  Roster roster_;
};

Roster refuse_file(Snag kind, std::string value = "") {
  return {.problems = {{kind, 0, std::move(value)}}};
}

}  // namespace

bool Roster::is_clear() const {
  return std::ranges::none_of(problems, &Problem::is_error);
}

Roster read_roster(std::string_view bytes, int most_skills) {
  if (bytes.size() > largest_roster) {
    return refuse_file(Snag::too_large, std::to_string(largest_roster / 1024));
  }
  std::string text = decode_text(bytes);
  if (const auto snag = foreign_format(bytes, text)) return refuse_file(*snag);

  Grid grid = sniff_rows(std::move(text), most_rows + 1);
  if (grid.empty()) return refuse_file(Snag::no_players);
  if (grid.size() > most_rows) return refuse_file(Snag::too_many_players, std::to_string(most_heroes));
  grid = stack_side_columns(std::move(grid));

  Roster roster = Reader(grid, most_skills).read();
  if (roster.players.empty() && roster.is_clear()) roster.problems.push_back({Snag::no_players});
  return roster;
}

}  // namespace heraldo::roster
