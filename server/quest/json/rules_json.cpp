#include "quest/json/rules_json.hpp"

#include <array>

#include "quest/json/pack_json.hpp"

namespace heraldo::quest {
namespace {

struct Wait {
  const char* key;
  GameTime HouseRules::*time;
  int shortest = 1;
  int longest = 3600;
};
constexpr std::array waits{Wait{"turn", &HouseRules::turn}, Wait{"question", &HouseRules::question},
                           Wait{"away", &HouseRules::away}, Wait{"bot", &HouseRules::bot, 0, 60}};

void read_waits(const Value& value, HouseRules& rules) {
  Fields seconds = value.fields();
  for (const Wait& wait : waits) {
    const auto given = seconds.optional(wait.key);
    if (given) rules.*wait.time = std::chrono::seconds(given->integer(wait.shortest, wait.longest));
  }
  seconds.finish();
}

}  // namespace

HouseRules read_house_rules(const Value& value) {
  HouseRules rules{standard_pack()};
  if (value.is_null()) return rules;
  Fields fields = value.fields();
  if (const auto pack = fields.optional("pack"); pack && !pack->is_null()) rules.pack = read_pack(*pack);
  if (const auto open = fields.optional("open_hands")) rules.open_hands = open->boolean();
  if (const auto bots = fields.optional("bots")) rules.bots = bots->word<BotStyle>();
  if (const auto seconds = fields.optional("seconds")) read_waits(*seconds, rules);
  fields.finish();
  return rules;
}

Json write_settings(const HouseRules& rules) {
  Json settings{{"open_hands", rules.open_hands}, {"bots", rules.bots}};
  for (const Wait& wait : waits) settings["seconds"][wait.key] = rules.*wait.time / std::chrono::seconds(1);
  return settings;
}

Json write_house_rules(const HouseRules& rules) {
  Json all = write_settings(rules);
  all["pack"] = Json::parse(rules.pack->source);
  return all;
}

Json describe_house_rules() {
  using std::chrono::seconds;
  Json form{{"defaults", write_settings({})}};
  form["presets"]["learning"] = write_settings({.open_hands = true,
                                                .turn = seconds(600),
                                                .question = seconds(300),
                                                .away = seconds(60),
                                                .bot = seconds(4)});
  form["presets"]["brisk"] =
      write_settings({.turn = seconds(45), .question = seconds(30), .away = seconds(5), .bot = seconds(1)});
  for (const Wait& wait : waits) {
    form["ranges"][std::string("seconds.") + wait.key] = {wait.shortest, wait.longest};
  }
  return form;
}

}  // namespace heraldo::quest
