#include "core/text.hpp"
#include "protocol/limits.hpp"
#include "roster/columns.hpp"
#include "roster/vocabulary.hpp"

namespace heraldo::roster {
namespace {

using protocol::longest_name;

constexpr std::size_t longest_group = 60;  // as `add_hero` takes it

// Reads one row into `player`, and reports its problems to the roster.
struct PlayerReader {
  Roster& roster;
  const Row& row;
  const Columns& columns;
  int most_skills;
  Player player;
  std::map<heroes::SkillKey, std::optional<heroes::Side>> sides_of_skills;  // of those read so far

  void read() {
    check_name();
    for (const Cell* cell : columns.cells(row, Meaning::side)) read_side(*cell);
    for (const Cell* heading : columns.ticked_headings(row)) {
      if (side_named(*heading)) read_side(*heading);
    }
    for (const Cell* cell : columns.cells(row, Meaning::skills)) read_skills(*cell);
    for (const Cell* heading : columns.ticked_headings(row)) {
      if (!side_named(*heading)) read_skills(*heading);
    }
    limit_skills();
    read_skills_for(heroes::Side::good, Meaning::good_skills);
    read_skills_for(heroes::Side::evil, Meaning::evil_skills);
    for (const Cell* cell : columns.cells(row, Meaning::group)) {
      if (!player.group) join_group(*cell);
    }
    read_care();
    for (const Cell* cell : columns.cells(row, Meaning::ignored)) {
      if (!cell->empty()) player.ignored.push_back(shorten(cell->text, longest_name));
    }
  }

  void read_care() {
    player.note = columns.note_in(row);
    player.note_is_cut = count_characters(player.note) > protocol::longest_note;
    if (player.note_is_cut) player.note = shorten(player.note, protocol::longest_note - 1);
    for (const Cell* cell : columns.cells(row, Meaning::patrol)) {
      if (!player.patrol && is_ticked(*cell) && is_label(cell->text))
        player.patrol = shorten(cell->text, longest_group - 1);
    }
  }

  void check_name() {
    if (count_characters(player.name) > longest_name)
      report(ProblemKind::long_name, std::to_string(longest_name));
    if (is_garbled(player.name)) report(ProblemKind::garbled_name, player.name);
    if (const Cell* rest = columns.rest_of_name(row)) {
      report(ProblemKind::split_name, rest->text);
    } else if (columns.has_extra_cells(row)) {
      report(ProblemKind::extra_cells, player.name);
    }
    const auto is_namesake = [&](const Player& other) {
      return lower_case(other.name) == lower_case(player.name);
    };
    if (std::ranges::any_of(roster.players, is_namesake)) report(ProblemKind::same_name, player.name);
  }

  void read_side(const Cell& cell) {
    if (says_nothing(cell)) return;
    const auto side = side_named(cell);
    if (!side) {
      report(ProblemKind::unknown_side, cell.text);
    } else if (player.side && player.side != side) {
      report(ProblemKind::unknown_side, name_of(*player.side) + ", " + name_of(*side));
    } else {
      player.side = side;
    }
  }

  void read_skills(const Cell& cell) {
    if (says_nothing(cell)) return;
    const auto skills = skills_named(cell);
    if (skills.empty()) report(ProblemKind::unknown_skill, cell.text);
    for (const heroes::SkillKey& skill : skills) {
      sides_of_skills[skill] = side_of_skill(cell, skill);
      learn(skill);
    }
  }

  bool is_open_to(const heroes::SkillKey& skill, heroes::Side side) const {
    return sides_of_skills.at(skill).value_or(side) == side;
  }

  void learn(const heroes::SkillKey& skill) {
    if (contains(player.skills, skill)) return report(ProblemKind::same_skill, skill);
    auto side = player.side;
    for (const heroes::SkillKey& known : player.skills) {
      if (!side) side = sides_of_skills.at(known);
    }
    if (side && !is_open_to(skill, *side)) return report(ProblemKind::enemy_skill, skill);
    if (!side && sides_of_skills.at(skill)) report(ProblemKind::skill_without_side, skill);
    player.skills.push_back(skill);
  }

  void limit_skills() {
    if (size_of(player.skills) <= most_skills) return;
    report(ProblemKind::too_many_skills, std::to_string(most_skills));
    player.skills.erase(player.skills.begin() + most_skills, player.skills.end());
  }

  // A side's columns are read as if the deal had given that side.
  void read_skills_for(heroes::Side side, Meaning meaning) {
    if (player.side && player.side != side) return;
    PlayerReader dealt{roster,         row, columns, most_skills, {.side = side, .skills = player.skills},
                       sides_of_skills};
    std::vector<heroes::SkillKey>& skills = dealt.player.skills;
    std::erase_if(skills, [&](const heroes::SkillKey& skill) { return !is_open_to(skill, side); });
    const auto either_way = std::ssize(skills);
    for (const Cell* cell : columns.cells(row, meaning)) dealt.read_skills(*cell);
    dealt.limit_skills();
    auto& kept = player.side ? player.skills : player.skills_by_side[side];
    kept.insert(kept.end(), skills.begin() + either_way, skills.end());
  }

  void join_group(const Cell& cell) {
    if (!is_ticked(cell) || !is_label(cell.text)) return;
    player.group = shorten(cell.text, longest_group - 1);
    bool split = false;
    for (const Player& other : roster.players) {
      if (!other.group) continue;
      // "Los Pérez" and "los perez" are one group, under the first spelling.
      if (other.group != player.group && (cell.words.empty() || words_in(*other.group) != cell.words))
        continue;
      player.group = other.group;
      split = split || (other.side && player.side && other.side != player.side);
    }
    if (split) report(ProblemKind::split_group, cell.text);
  }

  void report(ProblemKind kind, std::string_view value) const { roster.report(kind, row.number, value); }
};

}  // namespace

void add_player(Roster& roster, const Row& row, const Columns& columns, std::optional<heroes::Side> side,
                int most_skills) {
  PlayerReader reader{roster, row, columns, most_skills, {row.number, columns.name_in(row), side}};
  reader.read();
  if (count_characters(reader.player.name) <= longest_name)
    roster.players.push_back(std::move(reader.player));
}

}  // namespace heraldo::roster
