#include <doctest/doctest.h>

#include "match.hpp"

namespace heraldo::heroes {
namespace {

Match two_against_two(const std::string& rules = "{}") {
  return Match::running(R"({"rules": )" + rules + R"(, "heroes": {
    "ana": {"side": "good", "army": [3, 0, 0, 0, 0], "reserve": [0, 7, 0, 0, 0], "skills": ["spying", "tactics"]},
    "cai": {"side": "good", "army": [1, 1, 1, 0, 0]},
    "bru": {"side": "evil", "army": [2, 0, 0, 0, 0], "reserve": [0, 0, 9, 0, 0], "skills": ["tactics"]},
    "dio": {"side": "evil", "level": 4}}})");
}

TEST_CASE("a player sees all of its side, and of the enemy only who is in play and owns what") {
  const Match match = two_against_two();
  const Json view = match.view("ana");
  CHECK(view["heroes"]["cai"] == match.view(Viewer::referee())["heroes"]["cai"]);
  CHECK(view["heroes"]["bru"] == Json{{"side", "evil"}, {"status", "active"}, {"out_of_play", false}});
  CHECK(view["cities"]["west"].contains("store"));
  CHECK(view["cities"]["east"] == Json{{"owner", "evil"}});
  CHECK(view["cities"]["middle"] == Json{{"owner", nullptr}});
  for (const char* secret : {"mines", "field", "timers", "battles"}) CHECK_FALSE(view.contains(secret));
  CHECK(match.view(Viewer::everyone())["heroes"]["ana"].size() == 3);
}

TEST_CASE("a spy alone keeps its copy, which stays as it was taken") {
  Match match = two_against_two();
  match.now = 5s;
  match.send(R"({"as": "ana", "do": "use", "skill": "spying", "target": "bru"})");
  match.send(R"({"as": "bru", "do": "move", "tier": 3, "to": "army"})");
  CHECK(match.view("ana")["reports"] ==
        parse_json(
            R"([{"target": "bru", "at_ms": 5000, "army": [2, 0, 0, 0, 0], "reserve": [0, 0, 9, 0, 0]}])"));
  CHECK(match.view("cai")["reports"].empty());
}

TEST_CASE("fighters see each other's army, but not a reserve or an answer that is yet to take effect") {
  Match match = two_against_two();
  match.send(R"({"as": "bru", "do": "attack", "target": "ana"})");
  const Json battle = match.view("ana")["battle"];
  CHECK(battle["attacker"]["army"] == Json{2, 0, 0, 0, 0});
  CHECK(battle["question"]["tiers"] == Json::array({2}));
  CHECK(match.view("cai")["battle"].is_null());

  Match other = match;
  REQUIRE(match.send(R"({"as": "bru", "do": "choose", "deploy": [3]})") == "ok");
  REQUIRE(other.send(R"({"as": "bru", "do": "choose", "deploy": []})") == "ok");
  CHECK(match.view("ana") == other.view("ana"));
}

TEST_CASE("a removed player is told nothing more of its side") {
  Match match = two_against_two();
  match.send(R"({"do": "remove", "hero": "cai", "reason": "Gone home"})");
  const Json before = match.view("cai");
  REQUIRE(match.send(R"({"as": "ana", "do": "take_star"})") == "ok");
  REQUIRE(match.send(R"({"as": "bru", "do": "attack", "target": "ana"})") == "ok");
  CHECK(Json::diff(before, match.view("cai")) == Json::array());
}

TEST_CASE("secrets come out at the end, and not while a victory waits") {
  Match match = two_against_two(R"({"confirm_victory": true})");
  REQUIRE(match.send(R"({"as": "cai", "do": "siege", "city": "east"})") == "ok");
  CHECK_FALSE(match.view("ana")["heroes"]["dio"].contains("level"));
  CHECK_FALSE(match.view("ana").contains("mines"));
  match.send(R"({"do": "confirm_victory"})");
  CHECK(match.view("ana")["heroes"]["dio"]["level"] == 4);
  CHECK(match.view("ana")["mines"] == Json{20, 20});
}

}  // namespace
}  // namespace heraldo::heroes
