#include "roster/registrar.hpp"

#include "core/text.hpp"
#include "protocol/limits.hpp"
#include "roster/asides.hpp"
#include "roster/vocabulary.hpp"

namespace heraldo::roster {

using protocol::longest_name;

constexpr std::size_t longest_group = 60;  // as `add_hero` takes it

std::string Registrar::name_in(const Row& row) const {
  std::vector<std::string> parts;
  for (const std::size_t column : columns_.name) {
    if (is_label(row.at(column).text)) parts.push_back(row.at(column).text);
  }
  const std::string name = join(parts, " ");
  const bool is_typed_list = header_.cells.size() <= 1;
  return is_typed_list ? without_list_marks(name) : name;
}

bool Registrar::has_choices(const Row& row) const {
  const auto names_one = [&](std::size_t column) { return names_side_or_skill(row.at(column)); };
  return (columns_.side && names_one(*columns_.side)) || std::ranges::any_of(columns_.skills, names_one);
}

void Registrar::enrol(const Row& row, std::optional<heroes::Side> side) {
  Player player{.row = row.number, .name = name_in(row), .side = side};
  check_name(row, player);
  if (columns_.side) read_side(row.at(*columns_.side), player);
  for (const std::size_t column : columns_.ticks) {
    const Cell& heading = header_.at(column);
    if (is_ticked(row.at(column)) && side_named(heading)) read_side(heading, player);
  }
  for (const std::size_t column : columns_.skills) read_skills(row.at(column), player);
  for (const std::size_t column : columns_.ticks) {
    const Cell& heading = header_.at(column);
    if (is_ticked(row.at(column)) && !side_named(heading)) read_skills(heading, player);
  }
  if (size_of(player.skills) > most_skills_) {
    report(Snag::too_many_skills, player, std::to_string(most_skills_));
    player.skills.resize(static_cast<std::size_t>(most_skills_));
  }
  if (columns_.group) join_group(row.at(*columns_.group), player);
  if (count_characters(player.name) <= longest_name) roster_.players.push_back(std::move(player));
}

void Registrar::check_name(const Row& row, const Player& player) {
  if (count_characters(player.name) > longest_name) {
    report(Snag::long_name, player, std::to_string(longest_name));
  }
  if (is_garbled(player.name)) report(Snag::garbled_name, player, player.name);

  const std::size_t next = columns_.name.back() + 1;
  const bool spills_over = next == header_.cells.size() && !row.at(next).empty() && next != columns_.side &&
                           !contains(columns_.skills, next);
  if (spills_over) report(Snag::split_name, player, row.at(next).text);

  const std::string lowered = lower_case(player.name);
  if (std::ranges::any_of(roster_.players,
                          [&](const Player& other) { return lower_case(other.name) == lowered; })) {
    report(Snag::same_name, player, player.name);
  }
}

void Registrar::read_side(const Cell& cell, Player& player) {
  if (says_nothing(cell)) return;
  const auto side = side_named(cell);
  if (!side) {
    report(Snag::unknown_side, player, cell.text);
  } else if (player.side && player.side != side) {
    report(Snag::unknown_side, player, name_of(*player.side) + ", " + name_of(*side));
  } else {
    player.side = side;
  }
}

void Registrar::read_skills(const Cell& cell, Player& player) {
  if (says_nothing(cell)) return;
  const auto skills = skills_named(cell);
  if (skills.empty()) report(Snag::unknown_skill, player, cell.text);
  for (const heroes::Skill skill : skills) learn(skill, player);
}

void Registrar::learn(heroes::Skill skill, Player& player) {
  if (contains(player.skills, skill)) return report(Snag::same_skill, player, name_of(skill));
  auto side = player.side;
  for (const heroes::Skill known : player.skills) {
    if (!side) side = side_of(known);
  }
  if (side && !is_open_to(skill, *side)) return report(Snag::enemy_skill, player, name_of(skill));
  if (!side && side_of(skill)) report(Snag::skill_without_side, player, name_of(skill));
  player.skills.push_back(skill);
}

void Registrar::join_group(const Cell& cell, Player& player) {
  if (!is_ticked(cell) || !is_label(cell.text)) return;
  player.group = shorten(cell.text, longest_group - 1);
  bool split = false;
  for (const Player& other : roster_.players) {
    if (!other.group) continue;
    // "Los Pérez" and "los perez" are one group, under the first spelling.
    if (other.group != player.group && (cell.words.empty() || words_in(*other.group) != cell.words)) continue;
    player.group = other.group;
    split = split || (other.side && player.side && other.side != player.side);
  }
  if (split) report(Snag::split_group, player, cell.text);
}

void Registrar::report(Snag kind, const Player& player, std::string_view value) {
  roster_.problems.push_back({kind, player.row, shorten(value, longest_name)});
}

}  // namespace heraldo::roster
