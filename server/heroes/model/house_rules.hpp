#pragma once

#include <chrono>
#include <map>

#include "core/schema.hpp"
#include "heroes/model/own_skill.hpp"
#include "heroes/model/prop.hpp"
#include "heroes/model/skill.hpp"
#include "heroes/model/theme.hpp"
#include "heroes/model/troops.hpp"

// Every number of the game, with the range that it may be set to. The defaults are the rulebook's.
// Reading, saving, the schema and the referee's form all follow from this file.

namespace heraldo::heroes {

using namespace std::chrono_literals;

inline constexpr int day_in_seconds = 86'400;
using Wait = Seconds<0, day_in_seconds>;
using Points = Whole<0, 100>;

struct DurationRules {
  Wait build = 120s;
  Wait study = 120s;
  Wait trade = 120s;
  Wait respawn = 240s;
  Wait respawn_altar = 120s;
  Wait question = 20s;
  Wait grace = 0s;
  Wait theft_truce = 120s;
  Wait spying_truce = 120s;
  Wait shadows = 240s;
  Wait light = 240s;
  Wait visit = 180s;
  Wait claim = 300s;
};
HERALDO_SETTINGS(DurationRules, build, study, trade, respawn, respawn_altar, question, grace, theft_truce,
                 spying_truce, shadows, light, visit, claim)

// Only the skills that are used on an enemy have one.
struct CooldownRules : ByWord<Skill, Wait> {
  CooldownRules() { (*this)["shadows"_skill] = 240s; }
  static constexpr auto keys() { return used_skills; }
};

// `heroes` fixes the count that the formulas use; the last four replace a formula.
struct PropRules {
  Whole<0, most_heroes> heroes = 0;
  Whole<1, most_heroes> heroes_per_mine = 2;
  Whole<0, 100> resources_per_hero = 5;
  Whole<0, 5> stars_per_hero = 1;
  Whole<0, 5> artifacts_per_hero = 2;
  std::optional<Whole<1, 200>> mines;
  std::optional<Whole<0, 20'000>> mine_stock;
  std::optional<Whole<0, 1000>> stars;
  std::optional<Whole<0, 1000>> artifacts;
};
HERALDO_SETTINGS(PropRules, heroes, heroes_per_mine, resources_per_hero, stars_per_hero, artifacts_per_hero,
                 mines, mine_stock, stars, artifacts)

struct LimitRules {
  Whole<1, 100> level = 20;
  Whole<0, 10> skills = 2;
  Whole<1, 101> third_skill_level = 10;
  Whole<1, 101> fourth_skill_level = 20;
  Whole<1, 2 * top_tier> regiments = 6;
  Whole<1, 20> resources = 1;
  Whole<1, 20> logistics_resources = 2;
  Whole<0, 20> artifacts = 3;
  Whole<0, 20> armament_artifacts = 4;
  Whole<0, 20> wielded_artifacts = 2;
  Whole<0, 20> armament_wielded = 3;
  Whole<0, 20> machines = 3;
  Whole<1, top_tier> siege_regiments = 3;
};
HERALDO_SETTINGS(LimitRules, level, skills, third_skill_level, fourth_skill_level, regiments, resources,
                 logistics_resources, artifacts, armament_artifacts, wielded_artifacts, armament_wielded,
                 machines, siege_regiments)

// Top levels. A city starts with a hall and a dwelling, and the others can be left out of a game.
struct BuildingRules {
  Whole<1, 5> hall = 5;
  Whole<0, 5> walls = 5;
  Whole<0, 1> towers = 1;
  Whole<1, 5> dwelling = 5;
  Whole<0, 5> horde = 5;
  Whole<0, 5> guild = 5;
  Whole<0, 1> smithy = 1;
  Whole<0, 1> altar = 1;
  Whole<0, 1> market = 1;

  int operator[](Building building) const;
};
HERALDO_SETTINGS(BuildingRules, hall, walls, towers, dwelling, horde, guild, smithy, altar, market)

// Besides these, each skill that gives a bonus has its amount, under its key.
struct BonusRules : ByWord<Skill, Points> {
  BonusRules() {
    for (const Skill skill : bonus_skills) (*this)[skill] = row_of(skill).bonus.value().amount;
  }
  static constexpr auto keys() { return bonus_skills; }

  ByTier<Points> tiers{{1, 2, 3, 4, 5}};
  Points unopposed = 1;
  Points level = 1;
  Points machine = 2;
  Points magic = 3;
  Points artifact = 5;
  Points walls = 3;
  Points towers = 5;
};
HERALDO_SETTINGS(BonusRules, tiers, unopposed, level, machine, magic, artifact, walls, towers)

// One resource buys `recruits` dice of units, plus `recruits_flat`.
struct DiceRules {
  Whole<2, 100> battle = 20;
  Whole<1, 101> success = 18;
  Whole<2, 100> recruit_sides = 6;
  ByTier<Whole<0, 20>> recruits{{4, 3, 2, 1, 0}};
  ByTier<Whole<0, 100>> recruits_flat{{0, 0, 0, 0, 1}};

  void validate(Fields& fields) const;
};
HERALDO_SETTINGS(DiceRules, battle, success, recruit_sides, recruits, recruits_flat)

struct YieldRules {
  Whole<1, 10> horde = 2;
  Whole<1, 10> market = 2;
};
HERALDO_SETTINGS(YieldRules, horde, market)

// An empty name stands for the rulebook's, in the reader's language.
struct CreatureNames : ByWord<Side, ByTier<Label<40, 0>>> {};

// House rules alone, as in a view or the journal, have version 1. A file with the whole design has 2.
struct RulesFormat {
  using Plain = int;
  static constexpr int whole_design = 2;
  int value = 1;

  static void read(const Value& given);
  static Json schema(Schemas& /*schemas*/) { return {{"enum", Json::array({1, whole_design})}}; }
};

inline constexpr std::size_t most_skills_in_game = count_of<Skill> + most_own_skills;

struct HouseRules {
  RulesFormat format;
  DurationRules seconds;
  CooldownRules cooldowns;
  Wait time_limit = 0s;
  bool flee = false;
  bool table_dice = false;
  bool loose_resources = false;
  bool presence = false;
  bool confirm_victory = false;
  bool field_fights = false;
  bool badge_codes = false;
  // Marshals act for the players. Play is the same, but the set-up and the simulator make ready for it.
  bool no_phones = false;
  List<SkillKey, 0, most_skills_in_game> banned_skills;
  OwnSkills own_skills;
  PropRules props;
  LimitRules limits;
  BuildingRules buildings;
  BonusRules bonuses;
  DiceRules dice;
  YieldRules yields;
  // How many times faster than people bots walk and tap.
  Whole<1, 50> bot_speed = 1;
  CreatureNames creatures;
  Theme theme;

  PropCounts props_for(int heroes) const;

  // The game's table: the book's rows with this game's amounts, then its own. They point into these rules.
  std::vector<SkillRow> skills() const;
  std::optional<SkillRow> row_of(std::string_view key) const;
  // Throws BadInput for a key that the table lacks.
  SkillRow demand_skill(const SkillKey& key) const;
  bool bans(std::string_view key) const;
  // In the table, not banned, and not the other side's.
  bool offers(std::string_view key, std::optional<Side> side) const;

  void validate(Fields& fields);
};
HERALDO_SETTINGS(HouseRules, format, seconds, cooldowns, time_limit, flee, table_dice, loose_resources,
                 presence, confirm_victory, field_fights, badge_codes, no_phones, banned_skills, own_skills,
                 props, limits, buildings, bonuses, dice, yields, bot_speed, creatures, theme)

// From outside, over the book's or any others. A wrong key or value is refused by name.
HouseRules read_house_rules(const Value& value, const HouseRules& base = {});

// The house rules that the referee's form offers, by name.
std::map<std::string, HouseRules> presets();

}  // namespace heraldo::heroes
