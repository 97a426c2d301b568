#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "heroes/model/terms.hpp"

// The book's skills. Their names and rules in words are in web/locales/*/skills.json, under their keys.
// A game's table, `HouseRules::skills`, has these rows and then its own.

namespace heraldo::heroes {

// `fewer_regiments` counts the armies, and `fewer_cities` those of each side.
HERALDO_ENUM(When, attacking, defending, siege, open_field, enemy_level_higher, enemy_level_lower,
             fewer_regiments, fewer_cities)

// Magic that was not resisted, artifacts carried, and regiments in the army that are not terrified.
HERALDO_ENUM(Per, machine, magic, artifact, regiment)

// What a skill adds in a battle, if all of `when` holds.
struct SkillBonus {
  int amount = 0;  // the default of the house rule `bonuses.KEY`
  std::array<std::optional<When>, count_of<When>> when{};
  std::optional<Per> per;
  bool replaces = false;  // what any hero gets for each machine or level of magic, instead of adding to it
};

struct SkillRow {
  std::string_view key;
  std::optional<Side> side;  // none for a neutral skill
  std::string_view icon;     // of game-icons.net
  std::optional<SkillBonus> bonus;
  int use_order = 0;  // for a skill that is used on an enemy, its place among those, from 1

  constexpr bool is_open_to(Side hero_side) const { return side.value_or(hero_side) == hero_side; }
};

// A skill with no bonus has a rule of its own, found by searching for "KEY"_skill.
// New rows go last, since skills are drawn and their bonuses listed in this order. Then run scripts/schemas.
// clang-format off
inline constexpr auto skill_table = std::to_array<SkillRow>({
  {.key = "necromancy", .side = Side::evil, .icon = "raise-zombie"},
  {.key = "ambush", .side = Side::evil, .icon = "wolf-trap"},
  {.key = "terror", .side = Side::evil, .icon = "terror"},
  {.key = "theft", .side = Side::evil, .icon = "robber", .use_order = 1},
  {.key = "shadows", .side = Side::evil, .icon = "hood", .use_order = 3},
  {.key = "offense", .icon = "broadsword", .bonus = SkillBonus{2, {When::attacking}}},
  {.key = "armorer", .icon = "breastplate", .bonus = SkillBonus{2, {When::defending}}},
  {.key = "tactics", .icon = "chess-knight"},
  {.key = "logistics", .icon = "knapsack"},
  {.key = "artillery", .icon = "cannon", .bonus = SkillBonus{.amount = 4, .per = Per::machine, .replaces = true}},
  {.key = "ballistics", .icon = "trebuchet", .bonus = SkillBonus{4, {When::attacking, When::siege}}},
  {.key = "siege_defense", .icon = "defensive-wall", .bonus = SkillBonus{4, {When::defending, When::siege}}},
  {.key = "spying", .icon = "eye-target", .use_order = 2},
  {.key = "sorcery", .icon = "magic-swirl", .bonus = SkillBonus{.amount = 5, .per = Per::magic, .replaces = true}},
  {.key = "training", .icon = "archery-target"},
  {.key = "armament", .icon = "battle-gear"},
  {.key = "leadership", .side = Side::good, .icon = "crown"},
  {.key = "luck", .side = Side::good, .icon = "clover"},
  {.key = "first_aid", .side = Side::good, .icon = "first-aid-kit"},
  {.key = "diplomacy", .side = Side::good, .icon = "shaking-hands", .use_order = 5},
  {.key = "light", .side = Side::good, .icon = "sunbeams", .use_order = 4},
  {.key = "resistance", .side = Side::good, .icon = "magic-shield"},
});
// clang-format on

// Each row after the rulebook's 22 changes the draws, and so raises the version of the rules by itself.
inline constexpr int skills_added = static_cast<int>(skill_table.size()) - 22;

}  // namespace heraldo::heroes
