#include "heroes/scenario/scenario.hpp"

#include <filesystem>
#include <fstream>
#include <set>

#include <doctest/doctest.h>

#include "heroes/rules/refusal.hpp"
#include "match.hpp"

namespace heraldo::heroes {
namespace {

const std::map<std::string, Json>& scenario_files() {
  static const auto files = [] {
    std::map<std::string, Json> read;
    for (const auto& file : std::filesystem::recursive_directory_iterator(HERALDO_TESTS_DIR "/scenarios")) {
      if (file.is_regular_file()) read[file.path().string()] = Json::parse(std::ifstream(file.path()));
    }
    return read;
  }();
  return files;
}

Scenario duel_with(const std::string& steps) {
  const std::string heroes = R"({"ana": {"side": "good", "army": [1, 0, 0, 0, 0]},
                                 "bru": {"side": "evil", "army": [1, 0, 0, 0, 0]}})";
  return read_scenario(parse_json(R"({"heroes": )" + heroes + R"(, "steps": [)" + steps + "]}"));
}

std::string failure_of(const std::string& steps) {
  return run_scenario(duel_with(steps)).failure.value_or("none");
}

TEST_CASE("every scenario holds") {
  REQUIRE(scenario_files().size() > 100);
  for (const auto& file : scenario_files()) {
    CAPTURE(file.first);
    CHECK(run_scenario(read_scenario(file.second)).failure.value_or("") == "");
  }
}

TEST_CASE("the scenarios show every refusal of a running game, and every skill") {
  std::set<std::string> words;
  for (const auto& [path, scenario] : scenario_files()) {
    for (const Json& step : scenario.at("steps")) {
      if (step.contains("refused") && step["refused"].is_string()) words.insert(step.value("refused", ""));
    }
    for (const Json& hero : scenario.at("heroes")) words.merge(hero.value("skills", std::set<std::string>()));
  }
  const std::set<RefusalCode> of_the_lobby{RefusalCode::not_started, RefusalCode::started,
                                           RefusalCode::not_dealt, RefusalCode::too_few_heroes};
  for (const RefusalCode code : every<RefusalCode>()) {
    CHECK_MESSAGE((words.contains(name_of(code)) || of_the_lobby.contains(code)), name_of(code));
  }
  for (const Skill skill : every<Skill>()) CHECK_MESSAGE(words.contains(name_of(skill)), name_of(skill));
}

TEST_CASE("every number comes from the house rules: a scenario fails without the value that it sets") {
  // These change nothing in play.
  std::set<std::string> felt{"/format", "/bot_speed", "/no_phones", "/creatures/good", "/creatures/evil"};
  for (const auto& [path, scenario] : scenario_files()) {
    const Json set = scenario.value("rules", Json::object()).flatten();
    for (const auto& item : set.items()) {
      Json::json_pointer key(item.key());
      // These two lists are commands, whose fields cannot be left out.
      if (key.empty() || item.key().starts_with("/events") || item.key().starts_with("/guardians")) continue;
      if (scenario["rules"][key.parent_pointer()].is_array()) key.pop_back();
      if (felt.contains(key.to_string())) continue;
      Json without = scenario;
      without["rules"][key.parent_pointer()].erase(key.back());
      if (run_scenario(read_scenario(without)).failure) felt.insert(key.to_string());
    }
  }
  const Json rules = Json(HouseRules());
  for (const auto& group : rules.items()) {
    const std::string path = "/" + group.key();
    if (!group.value().is_object()) {
      CHECK_MESSAGE(felt.contains(path), path);
      continue;
    }
    for (const auto& rule : group.value().items()) {
      CHECK_MESSAGE(felt.contains(path + "/" + rule.key()), path, "/", rule.key());
    }
  }
}

TEST_CASE("a step that does not hold is named, with what was expected and what came") {
  CHECK(failure_of(R"({"wait": 1}, {"expect": {"heroes": {"ana": {"level": 2}}}})") ==
        "step 2: expected heroes.ana.level = 2, actual 1");
  CHECK(failure_of(R"({"expect": {"mines": []}})") == "step 1: expected mines = [], actual [10]");
  CHECK(failure_of(R"({"expect": {"heros": {}}})") == "step 1: expected heros = {}, actual no such key");
  CHECK(failure_of(R"({"expect": {"last_battle": {}}})") == "step 1: expected last_battle = {}, actual null");
  CHECK(failure_of(R"({"as": "ana", "do": "take_star", "refused": true})") ==
        "step 1: expected refused as anything, actual accepted");
  CHECK(
      failure_of(R"({"as": "ana", "do": "leave"})").starts_with("step 1: expected accepted, actual refused"));
  CHECK(failure_of(R"({"as": "ana", "do": "leave", "refused": "busy"})")
            .starts_with("step 1: expected refused as busy, actual refused as missing"));
  CHECK(failure_of(R"({"as": "Ana", "do": "leave"})").ends_with(R"(There is no hero "Ana".)"));
  CHECK(failure_of(R"({"as": "ana", "do": "leave", "refused": true})") == "none");
}

TEST_CASE("a die too many, too few or with no such face fails the step") {
  const std::string attack = R"({"as": "ana", "do": "attack", "target": "bru", "dice": )";
  CHECK(failure_of(attack + "[20, 1]}") == "none");
  CHECK(failure_of(attack + "[20, 1, 1]}") == "step 1: expected 3 dice, actual 2");
  CHECK(failure_of(attack + "[20]}") == "step 1: expected 1 die, actual one more: a d20 for battle");
  CHECK(failure_of(attack + "[21, 1]}") == "step 1: expected a die showing 21, actual a d20 for battle");
  CHECK(failure_of(R"({"wait": 5, "dice": [1]})") == "step 1: expected 1 die, actual 0");
}

TEST_CASE("a scenario that cannot be read names the place") {
  using doctest::Contains;
  CHECK_THROWS_WITH_AS(duel_with(R"({"as": "ana", "do": "leave", "refuse": true})"),
                       Contains("unknown key steps[0].refuse"), BadInput);
  CHECK_THROWS_WITH_AS(duel_with(R"({"wait": -1})"), Contains("steps[0].wait"), BadInput);
  CHECK_THROWS_WITH_AS(duel_with(R"({"wait": 1, "expect": {}})"), Contains("steps[0].expect"), BadInput);
  CHECK_THROWS_WITH_AS(duel_with("{}"), Contains("steps[0]"), BadInput);
  CHECK_THROWS_WITH_AS(Match::running(R"({"heroes": {"ana": {"side": "good", "gold": 1}}})"),
                       Contains("heroes.ana.gold"), BadInput);
  CHECK_THROWS_WITH_AS(Match::running(R"({"heroes": {"ana": {"side": "good", "artifacts": 4}}})"),
                       Contains("heroes.ana: artifacts would be 4"), BadInput);
  CHECK_THROWS_WITH_AS(Match::running(R"({"heroes": {}, "cities": {"north": {}}})"), Contains("cities.north"),
                       BadInput);
}

}  // namespace
}  // namespace heraldo::heroes
