#include <doctest/doctest.h>

#include "heroes/bots/bot_game.hpp"
#include "match.hpp"

namespace heraldo::heroes {
namespace {

Json banning_all_but(const std::vector<Skill>& kept) {
  Json banned = Json::array();
  for (const Skill skill : every<Skill>()) {
    if (!contains(kept, skill)) banned.push_back(skill);
  }
  return {{"banned_skills", banned}};
}

Match dealt_with(const Json& rules) {
  Match match(rules);
  match.join("ana", {{"side", "good"}});
  match.join("bru", {{"side", "evil"}});
  REQUIRE(match.give({"deal"}) == "ok");
  return match;
}

TEST_CASE("a banned skill cannot be picked, wished for or given, and is not on offer") {
  Match match = dealt_with(parse_json(R"({"banned_skills": ["light", "theft"]})"));
  CHECK(match.send(R"({"as": "ana", "do": "pick_skill", "skill": "light"})") == "invalid");
  CHECK(match.send(R"({"as": "ana", "do": "pick_skill", "skill": "theft"})") == "invalid");
  CHECK(match.send(R"({"do": "correct_hero", "hero": "ana", "skills": ["light"], "reason": "x"})") ==
        "invalid");
  const Json offered = match.view("ana")["can"]["hero"]["pick_skill"];
  CHECK_FALSE(offered.contains("light"));
  CHECK(offered.contains("luck"));
  match.give({"start"});
  REQUIRE(match.join("late", {{"skills", {"light", "luck"}}}) == "ok");
  CHECK(match.state().hero("late").skills == std::vector<SkillKey>{"luck"_skill});
}

TEST_CASE("a ban in the lobby takes the skill from whoever has picked it") {
  Match match = dealt_with(Json::object());
  REQUIRE(match.send(R"({"as": "ana", "do": "pick_skill", "skill": "light"})") == "ok");
  REQUIRE(match.send(R"({"do": "set_rules", "rules": {"banned_skills": ["light"]}})") == "ok");
  CHECK(match.state().hero("ana").skills.empty());
  CHECK(match.view("ana")["heroes"]["ana"]["picks"] == 2);
}

TEST_CASE("with too few skills left, heroes draw what there is and are owed no more") {
  Match match = dealt_with(banning_all_but({"luck"_skill}));
  CHECK(match.view("ana")["heroes"]["ana"]["picks"] == 1);
  REQUIRE(match.give({"start"}) == "ok");
  CHECK(match.state().hero("ana").skills == std::vector<SkillKey>{"luck"_skill});
  CHECK(match.state().hero("bru").skills.empty());
  for (const char* hero : {"ana", "bru"}) CHECK(match.view(hero)["heroes"][hero]["picks"] == 0);
}

TEST_CASE("bots that gain levels pick no banned skill") {
  const std::vector kept{"offense"_skill, "armorer"_skill, "logistics"_skill};
  Json rules = banning_all_but(kept);
  rules.update({{"time_limit", 900}, {"limits", {{"third_skill_level", 2}}}});
  BotGame game(std::make_shared<const HouseRules>(read_house_rules(Value(rules))), 6, 1);
  while (game.advance()) {
  }
  const auto& heroes = game.state().heroes;
  CHECK(count_where(heroes, [](const Hero& hero) { return hero.skills.size() == 3; }) > 0);
  for (const Hero& hero : heroes) {
    for (const SkillKey& skill : hero.skills) CHECK(contains(kept, skill));
  }
}

TEST_CASE("a ban of something that is no skill is refused by name") {
  const Json rules = parse_json(R"({"banned_skills": ["light", "lihgt"]})");
  CHECK_THROWS_WITH_AS(read_house_rules(Value(rules)), doctest::Contains("lihgt"), BadInput);
}

}  // namespace
}  // namespace heraldo::heroes
