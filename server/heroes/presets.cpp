#include "heroes/presets.hpp"

namespace heraldo::heroes {
namespace {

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
  auto& seconds = rules.seconds;
  for (GameTime* wait : {&seconds.build, &seconds.study, &seconds.trade, &seconds.respawn,
                         &seconds.respawn_altar, &seconds.theft_truce, &seconds.spying_truce,
                         &seconds.shadows, &seconds.light, &rules.cooldowns[Skill::shadows]}) {
    *wait /= 2;
  }
  return rules;
}

}  // namespace

std::map<std::string, HouseRules> presets() {
  return {{"book", book_preset()}, {"quick", quick_preset()}};
}

}  // namespace heraldo::heroes
