#include "heroes/ruleset.hpp"

#include "heroes/heroes_game.hpp"
#include "heroes/json/house_rules_json.hpp"
#include "heroes/presets.hpp"

namespace heraldo::heroes {
namespace {

Json describe_house_rules() {
  Json description{{"defaults", write_house_rules({})}, {"ranges", house_rule_ranges()}};
  for (const auto& [name, rules] : presets()) description["presets"][name] = write_house_rules(rules);
  return description;
}

}  // namespace

const Ruleset& ruleset() {
  static const Ruleset heroes{.name = "heroes",
                              .version = 1,
                              .blank_game = [] { return std::make_unique<HeroesGame>(); },
                              .describe = describe_house_rules};
  return heroes;
}

}  // namespace heraldo::heroes
