#pragma once

#include <string>

#include "heroes/model/house_rules.hpp"

// The key and the range of every house rule. Reading, writing and the referee's form all follow this table.

namespace heraldo::heroes {

struct RuleKey {
  std::string group;  // empty at the top level
  std::string name;
  int least = 0;
  int most = 0;
};

inline constexpr int day_in_seconds = static_cast<int>(longest_wait / 1s);
inline constexpr int longest_creature_name = 40;

void each_time_rule(auto& rules, auto&& visit) {
  const auto seconds = [&](const char* name, auto& time) {
    visit(RuleKey{"seconds", name, 0, day_in_seconds}, time);
  };
  seconds("build", rules.seconds.build);
  seconds("study", rules.seconds.study);
  seconds("trade", rules.seconds.trade);
  seconds("respawn", rules.seconds.respawn);
  seconds("respawn_altar", rules.seconds.respawn_altar);
  seconds("question", rules.seconds.question);
  seconds("grace", rules.seconds.grace);
  seconds("theft_truce", rules.seconds.theft_truce);
  seconds("spying_truce", rules.seconds.spying_truce);
  seconds("shadows", rules.seconds.shadows);
  seconds("light", rules.seconds.light);
  seconds("visit", rules.seconds.visit);
  for (const Skill skill : used_skills) {
    visit(RuleKey{"cooldowns", name_of(skill), 0, day_in_seconds}, rules.cooldowns[skill]);
  }
  visit(RuleKey{"", "time_limit", 0, day_in_seconds}, rules.time_limit);
}

void each_prop_rule(auto& props, auto&& visit) {
  visit(RuleKey{"props", "heroes", 0, most_heroes}, props.heroes);
  visit(RuleKey{"props", "heroes_per_mine", 1, most_heroes}, props.heroes_per_mine);
  visit(RuleKey{"props", "resources_per_hero", 0, 100}, props.resources_per_hero);
  visit(RuleKey{"props", "stars_per_hero", 0, 5}, props.stars_per_hero);
  visit(RuleKey{"props", "artifacts_per_hero", 0, 5}, props.artifacts_per_hero);
  visit(RuleKey{"props", "mines", 1, 200}, props.mines);
  visit(RuleKey{"props", "mine_stock", 0, 20000}, props.mine_stock);
  visit(RuleKey{"props", "stars", 0, 1000}, props.stars);
  visit(RuleKey{"props", "artifacts", 0, 1000}, props.artifacts);
}

void each_limit_rule(auto& limits, auto&& visit) {
  visit(RuleKey{"limits", "level", 1, 100}, limits.level);
  visit(RuleKey{"limits", "skills", 0, 10}, limits.skills);
  visit(RuleKey{"limits", "third_skill_level", 1, 101}, limits.third_skill_level);
  visit(RuleKey{"limits", "fourth_skill_level", 1, 101}, limits.fourth_skill_level);
  visit(RuleKey{"limits", "regiments", 1, 2 * top_tier}, limits.regiments);
  visit(RuleKey{"limits", "resources", 1, 20}, limits.resources);
  visit(RuleKey{"limits", "logistics_resources", 1, 20}, limits.logistics_resources);
  visit(RuleKey{"limits", "artifacts", 0, 20}, limits.artifacts);
  visit(RuleKey{"limits", "armament_artifacts", 0, 20}, limits.armament_artifacts);
  visit(RuleKey{"limits", "wielded_artifacts", 0, 20}, limits.wielded_artifacts);
  visit(RuleKey{"limits", "armament_wielded", 0, 20}, limits.armament_wielded);
  visit(RuleKey{"limits", "machines", 0, 20}, limits.machines);
  visit(RuleKey{"limits", "siege_regiments", 1, top_tier}, limits.siege_regiments);
}

void each_bonus_rule(auto& bonuses, auto&& visit) {
  const auto bonus = [&](const char* name, auto& amount) { visit(RuleKey{"bonuses", name, 0, 100}, amount); };
  bonus("tiers", bonuses.tiers);
  bonus("unopposed", bonuses.unopposed);
  bonus("level", bonuses.level);
  bonus("machine", bonuses.machine);
  bonus("artillery", bonuses.artillery);
  bonus("magic", bonuses.magic);
  bonus("sorcery", bonuses.sorcery);
  bonus("artifact", bonuses.artifact);
  bonus("offense", bonuses.offense);
  bonus("ballistics", bonuses.ballistics);
  bonus("armorer", bonuses.armorer);
  bonus("siege_defense", bonuses.siege_defense);
  bonus("walls", bonuses.walls);
  bonus("towers", bonuses.towers);
}

void each_rule(auto& rules, auto&& visit) {
  each_time_rule(rules, visit);
  visit(RuleKey{"", "flee"}, rules.flee);
  visit(RuleKey{"", "table_dice"}, rules.table_dice);
  visit(RuleKey{"", "loose_resources"}, rules.loose_resources);
  visit(RuleKey{"", "presence"}, rules.presence);
  visit(RuleKey{"", "confirm_victory"}, rules.confirm_victory);
  each_prop_rule(rules.props, visit);
  each_limit_rule(rules.limits, visit);
  for (const Building building : every<Building>()) {
    // A city starts with a hall and a dwelling, and the others can be left out of a game.
    const int least = building == Building::hall || building == Building::dwelling ? 1 : 0;
    visit(RuleKey{"buildings", name_of(building), least, HouseRules().top_levels[building]},
          rules.top_levels[building]);
  }
  each_bonus_rule(rules.bonuses, visit);
  visit(RuleKey{"dice", "battle", 2, 100}, rules.dice.battle);
  visit(RuleKey{"dice", "success", 1, 101}, rules.dice.success);
  visit(RuleKey{"dice", "recruit_sides", 2, 100}, rules.dice.recruit_sides);
  visit(RuleKey{"dice", "recruits", 0, 20}, rules.dice.recruits);
  visit(RuleKey{"dice", "recruits_flat", 0, 100}, rules.dice.recruits_flat);
  visit(RuleKey{"yields", "horde", 1, 10}, rules.yields.horde);
  visit(RuleKey{"yields", "market", 1, 10}, rules.yields.market);
  visit(RuleKey{"", "bot_speed", 1, 50}, rules.bot_speed);
  for (const Side side : every<Side>()) visit(RuleKey{"creatures", name_of(side)}, rules.creatures[side]);
}

}  // namespace heraldo::heroes
