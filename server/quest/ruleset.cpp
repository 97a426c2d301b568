#include "quest/ruleset.hpp"

#include "quest/bots/bots.hpp"
#include "quest/quest_game.hpp"
#include "quest/replay/narrator.hpp"
#include "quest/rules/referee_commands.hpp"

namespace heraldo::quest {
namespace {

Json describe_house_rules() {
  const Settings learning{.open_hands = true,
                          .seconds = {.turn = 600, .question = 300, .away = 60, .bot = 4}};
  const Settings brisk{.seconds = {.turn = 45, .question = 30, .away = 5, .bot = 1}};
  return house_rules_form<Settings>({{"learning", learning}, {"brisk", brisk}});
}

// As they are given: any part of the settings, and perhaps a pack.
Json house_rules_schema(Schemas& schemas) {
  const auto any_part_of = [](Json object) {
    object.erase("required");
    object["additionalProperties"] = false;
    return object;
  };
  Json rules = any_part_of(schemas.open_object<Settings>());
  rules["properties"]["seconds"] = any_part_of(schemas.open_object<Waits>());
  rules["properties"]["pack"]["anyOf"] =
      Json::array({Schemas::reference("quest-pack.json", "QuestPack"), Json{{"type", "null"}}});
  return rules;
}

// The view and the pack are described by hand, in files that refer to the types named here.
RulesetTypes describe_types(Schemas& schemas) {
  schemas.define_each<Table, Choices, Landing, Settings, SpaceKind, Post, Mover>();
  const Json answer{schemas.of<PlayerCommand>(), schemas.open_object<AnswerTo>()};
  const Json commands{schemas.define("QuestPlayerCommand", {{"allOf", answer}}),
                      schemas.define<RefereeCommand>("QuestRefereeCommand")};
  const Json rules = schemas.define("QuestRules", house_rules_schema(schemas));
  return {.command = schemas.define("QuestCommand", {{"anyOf", commands}}),
          .event = schemas.define<Event>("QuestEvent"),
          .view = Schemas::reference("quest-view.json", "QuestView"),
          .rules = rules,
          .rules_changes = rules,
          .refusal = schemas.define<RefusalCode>("QuestRefusal"),
          .refusal_details = schemas.of<Blocked>()};
}

std::function<Playout(std::uint64_t)> make_simulator(int players, const Json& rules) {
  const Json count = players;
  Value(count, "players").integer(fewest_players, most_players);
  return [players, resolved = read<HouseRules>(Value(rules))](std::uint64_t seed) {
    return play_out(resolved, players, seed);
  };
}

}  // namespace

const Ruleset& ruleset() {
  static const Ruleset quest{.name = "quest",
                             .version = 2,
                             .contenders = {name_of(Winner::players), name_of(Winner::dragon)},
                             .blank_game = [] { return std::make_unique<QuestGame>(); },
                             .describe = describe_house_rules,
                             .describe_types = describe_types,
                             .make_bot = make_seated_bot,
                             .simulator = make_simulator,
                             .make_narrator = make_narrator};
  return quest;
}

}  // namespace heraldo::quest
