#include "heroes/model/house_rules.hpp"

#include <fstream>
#include <sstream>

#include <doctest/doctest.h>

#include "match.hpp"

namespace heraldo::heroes {
namespace {

Json resolved(const Json& rules) {
  return Json(read_house_rules(Value(rules)));
}

TEST_CASE("the fixed keys have the book's values") {
  const Json book = parse_json(R"({
    "seconds": {"build": 120, "study": 120, "trade": 120, "respawn": 240, "respawn_altar": 120, "question": 20,
                "grace": 0, "theft_truce": 120, "spying_truce": 120, "shadows": 240, "light": 240},
    "cooldowns": {"theft": 0, "spying": 0, "shadows": 240, "light": 0, "diplomacy": 0},
    "time_limit": 0, "flee": false, "table_dice": false,
    "loose_resources": false, "presence": false, "confirm_victory": false,
    "field_fights": false, "badge_codes": false})");
  CHECK(resolved(book) == resolved(Json::object()));
}

TEST_CASE("each building has the top level of the house rule with its name") {
  for (const Building building : every<Building>()) {
    const auto rules = Json{{name_of(building), 9}}.get<BuildingRules>();
    CHECK(rules[building] == 9);
  }
}

TEST_CASE("a wrong key or value is refused by name") {
  const std::vector<std::pair<const char*, const char*>> mistakes{
      {R"({"secs": {}})", "unknown key secs"},
      {R"({"seconds": {"bild": 1}})", "unknown key seconds.bild"},
      {R"({"cooldowns": {"luck": 1}})", "unknown key cooldowns.luck"},
      {R"({"seconds": 120})", "seconds must be an object"},
      {R"({"seconds": {"build": -1}})", "seconds.build must be"},
      {R"({"seconds": {"build": "120"}})", "seconds.build must be"},
      {R"({"time_limit": 4294967297})", "time_limit must be"},
      {R"({"time_limit": true})", "time_limit must be"},
      {R"({"flee": 1})", "flee must be true or false"},
      {R"({"limits": {"level": 1.9}})", "limits.level must be a whole number"},
      {R"({"bonuses": {"tiers": [1, 2]}})", "bonuses.tiers must be a list of 5"},
      {R"({"creatures": {"good": ["a\nb", "", "", "", ""]}})", "creatures.good[0] must be"},
      {R"({"dice": {"recruits_flat": [0, 0, 0, 0, 0]}})", "no units of tier 5"},
      {R"({"format": 3})", "need a newer Heraldo"},
      {"[]", "must be an object"}};
  for (const auto& mistake : mistakes) {
    CHECK_THROWS_WITH_AS(resolved(parse_json(mistake.first)), doctest::Contains(mistake.second), BadInput);
  }
}

TEST_CASE("each preset reads back as it was written, from a file and from the journal") {
  for (const auto& [name, rules] : presets()) {
    const Json written = Json(rules);
    CHECK(resolved(written) == written);
    CHECK(Json(written.get<HouseRules>()) == written);
  }
}

TEST_CASE("house rules saved in format 1 keep every value") {
  const Json saved = Json::parse(std::ifstream(HERALDO_TESTS_DIR "/heroes/fixtures/house-rules-1.json"));
  const Json read = resolved(saved);
  const Json values = saved.flatten();
  for (const auto& value : values.items()) CHECK(read.at(Json::json_pointer(value.key())) == value.value());
}

TEST_CASE("the manual names every house rule") {
  std::ostringstream manual;
  manual << std::ifstream(HERALDO_TESTS_DIR "/../docs/rules.md").rdbuf();
  const auto demand = [text = manual.str()](const std::string& name) {
    CHECK_MESSAGE(text.find("`" + name + "`") != std::string::npos, name);
  };
  const Json rules = HouseRules();
  for (const auto& group : rules.items()) {
    if (!group.value().is_object()) {
      demand(group.key());
      continue;
    }
    for (const auto& rule : group.value().items()) demand(group.key() + "." + rule.key());
  }
}

TEST_CASE("under loose resources a theft asks for a ball") {
  Match match = Match::running(R"({"rules": {"loose_resources": true}, "heroes": {
    "ana": {"side": "good", "artifacts": 1}, "cai": {"side": "good"}, "eva": {"side": "good", "artifacts": 1},
    "bru": {"side": "evil", "skills": ["theft"]}}})");
  const auto told = [&](const HeroId& hero) { return match.view(hero)["news"].back()["event"]["took"]; };
  REQUIRE(
      match.send(R"({"as": "bru", "do": "use", "skill": "theft", "target": "ana", "what": "resource"})") ==
      "ok");
  CHECK(told("ana") == "ball");
  CHECK(told("bru") == "ball");
  REQUIRE(match.send(R"({"as": "bru", "do": "use", "skill": "theft", "target": "cai"})") == "ok");
  CHECK(told("cai") == "ball");
  REQUIRE(match.send(R"({"as": "bru", "do": "use", "skill": "theft", "target": "eva"})") == "ok");
  CHECK(told("eva") == "artifact");
}

TEST_CASE("under presence the referee's word does for a code") {
  Match match = Match::running(R"({"rules": {"presence": true}, "heroes": {"ana": {"side": "good"}}})");
  GameCommand command{.verb = "take_star", .seat = "ana"};
  CHECK(match.give(command) == "needs_code");
  command.by_referee = true;
  CHECK(match.give(command) == "ok");
}

}  // namespace
}  // namespace heraldo::heroes
