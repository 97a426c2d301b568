#include "heroes/model/house_rules.hpp"

namespace heraldo::heroes {
namespace {

void shorten_waits(HouseRules& rules, int times) {
  auto& seconds = rules.seconds;
  for (GameTime* wait :
       {&seconds.build, &seconds.study, &seconds.trade, &seconds.respawn, &seconds.respawn_altar,
        &seconds.theft_truce, &seconds.spying_truce, &seconds.shadows, &seconds.light}) {
    *wait /= times;
  }
  for (const Skill skill : used_skills) rules.cooldowns[skill] /= times;
}

// The book's numbers, with time to get a phone out of a pocket.
HouseRules book_preset() {
  HouseRules rules;
  rules.seconds.question = 45s;
  rules.confirm_victory = true;
  return rules;
}

// One hour, with every wait halved and no phone at the mines.
HouseRules quick_preset() {
  HouseRules rules = book_preset();
  rules.time_limit = 1h;
  rules.loose_resources = true;
  shorten_waits(rules, 2);
  return rules;
}

// The book's Light and Luck favour good, the more so the larger the game. See docs/bots.md.
HouseRules balanced_preset() {
  HouseRules rules = book_preset();
  rules.time_limit = 2h;
  rules.seconds.light = 120s;
  rules.cooldowns["light"_skill] = 480s;
  rules.dice.success = 19;
  return rules;
}

// For watching bots play: five times as fast, and over in a quarter of an hour.
HouseRules demo_preset() {
  HouseRules rules;
  rules.bot_speed = 5;
  rules.time_limit = 15min;
  rules.props.heroes = 8;
  shorten_waits(rules, rules.bot_speed);
  return rules;
}

// One skill each, from a few that either side can have, so the sides are even. None of them asks a question,
// hides anything or puts a child out of play.
void keep_simple_skills(HouseRules& rules) {
  constexpr std::array kept{"offense"_skill, "armorer"_skill, "logistics"_skill, "ballistics"_skill,
                            "siege_defense"_skill};
  for (const Skill skill : every<Skill>()) {
    if (std::ranges::find(kept, skill) == kept.end()) rules.banned_skills.emplace_back(skill);
  }
  rules.limits.skills = 1;
  rules.limits.level = 10;
  rules.limits.third_skill_level = rules.limits.fourth_skill_level = 101;
}

// For a camp at which only the adults have phones. See docs/bots.md.
HouseRules children_preset() {
  HouseRules rules = quick_preset();
  rules.no_phones = true;
  keep_simple_skills(rules);
  rules.seconds.respawn = rules.seconds.respawn_altar = rules.seconds.light = 30s;
  rules.seconds.grace = 15s;
  // The marshal who must answer has a queue to serve.
  rules.seconds.question = 90s;
  // With the book's three, a crowd often wins in ten minutes.
  rules.limits.siege_regiments = top_tier;
  // Walls that are strong early hold off the first wave, and low ones let a later wave through.
  rules.bonuses.walls = 8;
  rules.buildings = {.walls = 2, .towers = 0, .horde = 0, .guild = 0, .altar = 0, .market = 0};
  // Spent balls are carried back to the mines, so a few for each child are enough.
  rules.props = {.heroes_per_mine = 8, .artifacts_per_hero = 1, .mine_stock = 45};
  return rules;
}

}  // namespace

std::map<std::string, HouseRules> presets() {
  return {{"book", book_preset()},
          {"quick", quick_preset()},
          {"balanced", balanced_preset()},
          {"children", children_preset()},
          {"demo", demo_preset()}};
}

}  // namespace heraldo::heroes
