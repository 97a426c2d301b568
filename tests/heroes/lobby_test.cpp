#include <set>

#include <doctest/doctest.h>

#include "match.hpp"

namespace heraldo::heroes {
namespace {

Match lobby_of(int heroes, std::uint64_t seed = 1) {
  Match match(Json::object(), seed);
  for (int number = 1; number <= heroes; ++number) REQUIRE(match.join(std::to_string(number)) == "ok");
  return match;
}

TEST_CASE("a game needs two heroes and a deal to start, and starts once") {
  Match match = lobby_of(1);
  CHECK(match.send(R"({"do": "deal"})") == "too_few_heroes");
  match.join("2");
  CHECK(match.send(R"({"do": "start"})") == "not_dealt");
  CHECK(match.send(R"({"as": "1", "do": "pick_skill", "skill": "offense"})") == "not_started");
  CHECK(match.send(R"({"do": "deal", "sides": {"1": "good", "2": "good"}})") == "ok");
  CHECK(match.send(R"({"do": "start"})") == "too_few_heroes");
  CHECK(match.send(R"({"do": "deal"})") == "ok");
  CHECK(match.send(R"({"as": "1", "do": "take_star"})") == "not_started");
  for (const char* verb : {"pause", "resume", "end"}) CHECK(match.give({verb}) == "not_started");
  CHECK(match.send(R"({"do": "start"})") == "ok");
  for (const char* verb : {"start", "deal"}) CHECK(match.give({verb}) == "started");
  CHECK(match.send(R"({"do": "set_rules", "rules": {}})") == "started");
}

TEST_CASE("house rules that are merged change only what they name") {
  Match match(parse_json(R"({"flee": true, "props": {"mines": 3}, "bonuses": {"tiers": [9, 9, 9, 9, 9]}})"));
  CHECK(match.send(R"({"do": "set_rules", "merge": true,
    "rules": {"props": {"mines": null}, "bonuses": {"tiers": [null, 7, null, null, null]}}})") == "ok");
  const Json rules = match.game.house_rules();
  CHECK(rules["flee"] == true);
  CHECK(rules["props"]["mines"].is_null());
  CHECK(rules["bonuses"]["tiers"] == Json{9, 7, 9, 9, 9});
  CHECK(match.send(R"({"do": "set_rules", "rules": {}})") == "ok");
  CHECK_FALSE(match.state().rules().flee);
}

TEST_CASE("the deal is even, and leaves sides and homes to chance") {
  std::set<std::pair<Side, Side>> first_hero_and_west;
  for (int heroes = 2; heroes <= 25; ++heroes) {
    Match match = lobby_of(heroes, heroes);
    REQUIRE(match.give({"deal"}) == "ok");
    const State& state = match.state();
    CHECK(std::abs(state.headcount(Side::good) - state.headcount(Side::evil)) == heroes % 2);
    CHECK(state.cities_of(Side::good) == 1);
    CHECK(state.cities_of(Side::evil) == 1);
    CHECK_FALSE(state.cities[CityId::middle].owner);
    first_hero_and_west.emplace(state.hero("1").side.value(), state.cities[CityId::west].owner.value());
  }
  CHECK(first_hero_and_west.size() == 4);
}

TEST_CASE("the deal balances people, where patrols share heroes") {
  const Json people{{"1", 6}, {"2", 4}, {"3", 3}, {"4", 2}};
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Match match = lobby_of(6, seed);
    REQUIRE(match.give({"deal", {{"people", people}}}) == "ok");
    int lead = 0;
    for (const Hero& hero : match.state().heroes)
      lead += people.value(hero.id, 1) * (hero.side == Side::good ? 1 : -1);
    CHECK(std::abs(lead) == 1);
    REQUIRE(match.join("late", {{"people", people}}) == "ok");
    CHECK(match.state().hero("late").side == (lead > 0 ? Side::evil : Side::good));
  }
}

TEST_CASE("the deal honours a roster's sides, skills and groups") {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    Match match = lobby_of(3, seed);
    match.join("ana", {{"side", "good"}});
    match.join("bru", {{"skills", {"theft"}}});
    for (const char* hero : {"cai", "dio", "eva"}) match.join(hero, {{"group", "cousins"}});
    REQUIRE(match.give({"deal"}) == "ok");
    const State& state = match.state();
    CHECK(state.headcount(Side::good) == 4);
    CHECK(state.hero("ana").side == Side::good);
    CHECK(state.hero("bru").side == Side::evil);
    CHECK(state.hero("bru").knows("theft"_skill));
    CHECK(state.hero("cai").side == state.hero("dio").side);
    CHECK(state.hero("cai").side == state.hero("eva").side);
  }
}

TEST_CASE("the start lays the props and draws the skills still missing") {
  Match match = lobby_of(8);
  match.give({"deal"});
  REQUIRE(match.send(R"({"as": "1", "do": "pick_skill", "skill": "offense"})") == "ok");
  match.give({"start"});
  CHECK(match.state().field == Field({.mines = 4, .mine_stock = 40, .stars = 8, .artifacts = 16}));
  CHECK(match.state().hero("1").skills.front() == "offense"_skill);
  for (int number = 1; number <= 8; ++number) {
    const Hero& hero = match.state().hero(std::to_string(number));
    REQUIRE(hero.skills.size() == 2);
    CHECK(hero.skills[0] != hero.skills[1]);
    for (const SkillKey& skill : hero.skills) CHECK(match.state().rules().offers(skill, hero.side));
  }
}

TEST_CASE("a latecomer joins the smaller side, adds no props and picks its own skills") {
  Match match = lobby_of(3);
  match.give({"deal"});
  match.give({"start"});
  const Field field = match.state().field;
  REQUIRE(match.join("late") == "ok");
  CHECK(match.state().headcount(Side::good) == 2);
  CHECK(match.state().field == field);
  CHECK(match.send(R"({"as": "late", "do": "pick_skill", "skill": "tactics"})") == "ok");
  match.give({"end"});
  CHECK(match.join("too late") == "ended");
}

TEST_CASE("a hero learns the skills wished for the side dealt, also when dealt again") {
  const Json wish =
      parse_json(R"({"skills_by_side": {"good": ["tactics", "luck"], "evil": ["theft", "terror"]}})");
  Match match = lobby_of(3);
  CHECK(match.join("odd", parse_json(R"({"skills_by_side": {"good": ["theft"]}})")) == "invalid");
  REQUIRE(match.join("ana", wish) == "ok");
  REQUIRE(match.send(R"({"do": "deal", "sides": {"ana": "good"}})") == "ok");
  CHECK(match.state().hero("ana").skills == std::vector<SkillKey>{"tactics"_skill, "luck"_skill});
  REQUIRE(match.send(R"({"do": "deal", "sides": {"ana": "evil"}})") == "ok");
  CHECK(match.state().hero("ana").skills == std::vector<SkillKey>{"theft"_skill, "terror"_skill});
}

TEST_CASE("a wish may have null for its side and its group, but not for its skills") {
  Match match;
  CHECK(match.join("ana", parse_json(R"({"side": null, "group": null})")) == "ok");
  CHECK(match.join("bru", parse_json(R"({"skills": null})")) == "invalid");
  CHECK(match.join("cai", parse_json(R"({"skills_by_side": null})")) == "invalid");
}

TEST_CASE("a game holds 200 heroes") {
  HeroesGame game;
  PracticeDice dice(1);
  const auto joins = [&](int number) {
    return static_cast<bool>(game.decide({.verb = "join", .seat = std::to_string(number)}, {}, dice));
  };
  for (int number = 1; number <= 200; ++number) REQUIRE(joins(number));
  CHECK_FALSE(joins(201));
  CHECK(game.decide({"deal"}, {}, dice));
  CHECK(game.state().headcount(Side::evil) == 100);
}

}  // namespace
}  // namespace heraldo::heroes
