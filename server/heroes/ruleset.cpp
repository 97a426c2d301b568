#include "heroes/ruleset.hpp"

#include "heroes/bots/bot_game.hpp"
#include "heroes/bots/seated_bot.hpp"
#include "heroes/heroes_game.hpp"
#include "heroes/model/house_rules.hpp"
#include "heroes/replay/narrator.hpp"
#include "heroes/rules/decide.hpp"
#include "heroes/rules/designs.hpp"

namespace heraldo::heroes {
namespace {

// For the pages' build, which bundles them: pairs of a key and an icon, in the table's order.
Json skill_icons() {
  Json pairs;
  for (const SkillRow& row : skill_table) pairs.push_back(Json::array({row.key, row.icon}));
  return pairs;
}

// The view is described by hand, in files that refer to the types named here.
RulesetTypes describe_types(Schemas& schemas) {
  schemas.use_prefix("");
  schemas.define_each<SkillRoll, BattleRoll, Loot, Sacrifice, SpyReport, Claim>();
  schemas.define_each<Need, PropCounts, Thing, TimerKind>();
  schemas.define<Effect>("Effect");
  schemas.define<Buildings>("Buildings");
  schemas.define<SkillsBySide>("SkillsBySide");
  schemas.define("JobFields", schemas.open_object<Job>());
  schemas.define("GuardianFields", schemas.open_object<GuardianPlan>());
  schemas.define("QuestionFields", schemas.open_object<Question>());
  schemas.define<Text<1, SkillKey::longest>>("SkillKey");
  schemas.define("UsedSkill", {{"enum", used_skills}});
  schemas.define("SkillIcons", {{"const", skill_icons()}});
  const Json commands{schemas.define<HeroCommand>("HeroCommand"),
                      schemas.define<RefereeCommand>("RefereeCommand")};
  return {.command = schemas.define("HeroesCommand", {{"anyOf", commands}}),
          .event = schemas.define<Event>("HeroesEvent"),
          .view = Schemas::reference("heroes-view.json", "HeroesView"),
          .rules = schemas.of<HouseRules>(),
          .rules_changes = schemas.define<Changes<Design>>("HouseRulesChanges"),
          .wish = schemas.define("HeroesWish", schemas.open_object<WishRequest>()),
          .refusal = schemas.define<RefusalCode>("HeroesRefusal"),
          .refusal_details = Schemas::reference("heroes-view.json", "HeroesRefusalDetails")};
}

std::function<Playout(std::uint64_t)> make_simulator(int players, const Json& rules) {
  const Json count = players;
  Value(count, "players").integer(fewest_heroes, most_heroes);
  const auto lobby = std::make_shared<const State>(lobby_for(Value(rules)));
  return [players, lobby](std::uint64_t seed) {
    BotGame game(*lobby, players, seed);
    while (game.advance()) {
    }
    return game.playout();
  };
}

// Where stars and artifacts lie is a secret.
bool has_post(std::string_view name) {
  if (name.starts_with(guardian_prefix)) return name.size() > guardian_prefix.size();
  const auto prop = Prop::parse(name);
  return prop && prop->name() == name && (prop->kind == PropKind::city || prop->kind == PropKind::mine);
}

}  // namespace

const Ruleset& ruleset() {
  static const Ruleset heroes{.name = "heroes",
                              .version = 2 + skills_added,
                              .contenders = {name_of(Winner::good), name_of(Winner::evil)},
                              .blank_game = [] { return std::make_unique<HeroesGame>(); },
                              .describe = [] { return house_rules_form(presets()); },
                              .describe_types = describe_types,
                              .make_bot = make_seated_bot,
                              .simulator = make_simulator,
                              .make_narrator = make_narrator,
                              .has_post = has_post};
  return heroes;
}

}  // namespace heraldo::heroes
