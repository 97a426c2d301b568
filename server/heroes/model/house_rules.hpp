#pragma once

#include <chrono>
#include <string>

#include "heroes/model/prop.hpp"
#include "heroes/model/skill.hpp"
#include "heroes/model/troops.hpp"

namespace heraldo::heroes {

using namespace std::chrono_literals;

inline constexpr GameTime longest_wait = 24h;

// Every number of the game. The defaults are the rulebook's.
struct HouseRules {
  struct Seconds {
    GameTime build = 120s;
    GameTime study = 120s;
    GameTime trade = 120s;
    GameTime respawn = 240s;
    GameTime respawn_altar = 120s;
    GameTime question = 20s;
    GameTime grace = 0s;
    GameTime theft_truce = 120s;
    GameTime spying_truce = 120s;
    GameTime shadows = 240s;
    GameTime light = 240s;
    GameTime visit = 180s;
  };

  // `heroes` fixes the count that the formulas use; the last four replace a formula.
  struct Props {
    int heroes = 0;
    int heroes_per_mine = 2;
    int resources_per_hero = 5;
    int stars_per_hero = 1;
    int artifacts_per_hero = 2;
    std::optional<int> mines;
    std::optional<int> mine_stock;
    std::optional<int> stars;
    std::optional<int> artifacts;
  };

  struct Limits {
    int level = 20;
    int skills = 2;
    int third_skill_level = 10;
    int fourth_skill_level = 20;
    int regiments = 6;
    int resources = 1;
    int logistics_resources = 2;
    int artifacts = 3;
    int armament_artifacts = 4;
    int wielded_artifacts = 2;
    int armament_wielded = 3;
    int machines = 3;
    int siege_regiments = 3;
  };

  struct Bonuses {
    ByTier<int> tiers{{1, 2, 3, 4, 5}};
    int unopposed = 1;
    int level = 1;
    int machine = 2;
    int artillery = 4;
    int magic = 3;
    int sorcery = 5;
    int artifact = 5;
    int offense = 2;
    int ballistics = 4;
    int armorer = 2;
    int siege_defense = 4;
    int walls = 3;
    int towers = 5;
  };

  // One resource buys `recruits` dice of units, plus `recruits_flat`.
  struct DiceRules {
    int battle = 20;
    int success = 18;
    int recruit_sides = 6;
    ByTier<int> recruits{{4, 3, 2, 1, 0}};
    ByTier<int> recruits_flat{{0, 0, 0, 0, 1}};
  };

  struct Yields {
    int horde = 2;
    int market = 2;
  };

  HouseRules() { cooldowns[Skill::shadows] = 240s; }

  PropCounts props_for(int heroes) const {
    const int count = props.heroes > 0 ? props.heroes : heroes;
    return {props.mines.value_or((count + props.heroes_per_mine - 1) / props.heroes_per_mine),
            props.mine_stock.value_or(count * props.resources_per_hero),
            props.stars.value_or(count * props.stars_per_hero),
            props.artifacts.value_or(count * props.artifacts_per_hero)};
  }

  Seconds seconds;
  ByWord<Skill, GameTime> cooldowns;
  GameTime time_limit = 0s;
  bool flee = false;
  bool table_dice = false;
  bool loose_resources = false;
  bool presence = false;
  bool confirm_victory = false;
  Props props;
  Limits limits;
  Buildings top_levels{{5, 5, 1, 5, 5, 5, 1, 1, 1}};
  Bonuses bonuses;
  DiceRules dice;
  Yields yields;
  // How many times faster than people bots walk and tap.
  int bot_speed = 1;
  // An empty name stands for the rulebook's, in the reader's language.
  ByWord<Side, ByTier<std::string>> creatures;
};

}  // namespace heraldo::heroes
