#include <set>

#include <doctest/doctest.h>

#include "heroes/bots/bot_game.hpp"
#include "heroes/bots/fighting.hpp"
#include "match.hpp"

namespace heraldo::heroes {
namespace {

using Keys = std::vector<SkillKey>;

Match lobby_with_valour() {
  Match match(parse_json(R"({"own_skills": {
    "valour": {"name": "Valour", "side": "good", "bonus": 3}, "rum": {"text": "Sings."}}})"));
  REQUIRE(match.join("ana", {{"skills", {"valour"}}}) == "ok");
  REQUIRE(match.join("bru", {{"side", "evil"}}) == "ok");
  REQUIRE(match.give({"deal"}) == "ok");
  REQUIRE(match.state().hero("ana").skills == Keys{SkillKey("valour")});
  return match;
}

std::string merge_rules(Match& match, const std::string& rules) {
  return match.send(R"({"do": "set_rules", "merge": true, "rules": )" + rules + "}");
}

HouseRules with_own_skills(const Json& skills) {
  const Json rules{{"own_skills", skills}};
  return read_house_rules(Value(rules));
}

TEST_CASE("a hero keeps an own skill that is changed, unless it goes, is banned or changes side") {
  Match match = lobby_with_valour();
  REQUIRE(merge_rules(match, R"({"own_skills": {"valour": {"bonus": -2}}})") == "ok");
  CHECK(match.state().hero("ana").knows("valour"));
  CHECK(match.view("ana")["rules"]["own_skills"]["valour"]["name"] == "Valour");

  for (const char* change : {R"({"own_skills": {"valour": null}})", R"({"banned_skills": ["valour"]})",
                             R"({"own_skills": {"valour": {"side": "evil"}}})"}) {
    CAPTURE(change);
    Match changed = lobby_with_valour();
    REQUIRE(merge_rules(changed, change) == "ok");
    CHECK(changed.state().hero("ana").skills.empty());
    // Nor does her wish bring it back.
    REQUIRE(changed.give({"deal"}) == "ok");
    REQUIRE(changed.give({"start"}) == "ok");
    CHECK(!changed.state().hero("ana").knows("valour"));
    CHECK(changed.view("ana")["can"]["hero"]["pick_skill"].contains("rum"));
  }
}

TEST_CASE("a ban goes with the own skill that it names") {
  Match match = lobby_with_valour();
  REQUIRE(merge_rules(match, R"({"banned_skills": ["rum", "light"]})") == "ok");
  REQUIRE(merge_rules(match, R"({"own_skills": {"rum": null}})") == "ok");
  CHECK(match.view("ana")["rules"]["banned_skills"] == Json::array({"light"}));
}

TEST_CASE("a wish names only skills of the game, open to one side") {
  Match match = lobby_with_valour();
  CHECK(match.join("cai", {{"skills", {"grog"}}}) == "invalid");
  CHECK(match.join("cai", {{"skills", {"valour", "theft"}}}) == "invalid");
}

TEST_CASE("a faulty own skill is refused by its place") {
  const auto refuses = [](const std::string& skills, const char* place) {
    CHECK_THROWS_WITH_AS(with_own_skills(parse_json(skills)), doctest::Contains(place), BadInput);
  };
  refuses(R"({"luck": {"bonus": 1}})", "own_skills.luck");
  refuses(R"({"__proto__": {}})", "own_skills.__proto__");
  refuses(R"({"": {}})", "needs a key");
  refuses(R"({"abcdefghijklmnopqrstuvwxy": {}})", "up to 24");
  refuses(R"({"rum": {"bonus": -21}})", "own_skills.rum.bonus");
  refuses(R"({"rum": {"when": ["siege", "raining"]}})", "own_skills.rum.when[1]");
  refuses(R"({"rum": {"per": "level"}})", "own_skills.rum.per");

  Json many;
  for (std::size_t index = 0; index < most_own_skills; ++index) many[std::to_string(index)] = Json::object();
  CHECK(with_own_skills(many).skills().size() == most_skills_in_game);
  many["one_more"] = Json::object();
  refuses(many.dump(), "more than 24");
}

TEST_CASE("bots draw, pick and weigh own skills") {
  HouseRules rules =
      with_own_skills(parse_json(R"({"b": {"bonus": 2, "per": "machine"}, "a": {}, "c": {}})"));
  for (const Skill skill : every<Skill>()) rules.banned_skills.emplace_back(skill);
  rules.time_limit = 900s;
  rules.limits.third_skill_level = 2;
  BotGame game(std::make_shared<const HouseRules>(rules), 8, 1);
  while (game.advance()) {
  }
  CHECK(count_where(game.state().heroes, [](const Hero& hero) { return hero.skills.size() == 3; }) > 0);
  CHECK(count_where(game.playout().traits, [](const auto& trait) { return trait.first == "skill:b"; }) > 0);

  Hero hero;
  hero.army[1] = 1;
  hero.machines = 3;
  const int without = estimated_strength(rules, hero);
  hero.skills.emplace_back("b");
  CHECK(estimated_strength(rules, hero) == without + 6);
}

TEST_CASE("an own skill's record counts each battle that came to the dice once, and no flight") {
  HouseRules rules = with_own_skills(parse_json(R"({"valour": {"bonus": 2}})"));
  for (const Skill skill : every<Skill>()) rules.banned_skills.emplace_back(skill);
  rules.flee = true;
  rules.time_limit = 1h;
  BotGame game(std::make_shared<const HouseRules>(rules), 16, 5);
  std::set<std::shared_ptr<const Battle>> rolled;
  bool fled_after_a_roll = false;
  while (game.advance()) {
    const auto& verdict = game.state().last_verdict;
    if (!verdict || verdict->how != Decision::roll) continue;
    rolled.insert(verdict);
    for (const Hero& hero : game.state().heroes) {
      if (hero.status == Status::fled && hero.battle->at > verdict->at) fled_after_a_roll = true;
    }
  }
  REQUIRE(fled_after_a_roll);
  // It is the only skill, so both fighters have it.
  CHECK(game.playout().own_skills.at("valour").battles == 2 * size_of(rolled));
}

}  // namespace
}  // namespace heraldo::heroes
