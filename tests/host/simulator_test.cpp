#include "tests/host/simulator.hpp"

#include <filesystem>
#include <fstream>
#include <set>

#include <doctest/doctest.h>

#include "tests/support/sanitized.hpp"

namespace heraldo::host {
namespace {

TEST_CASE("nothing is lost to a bad network, a bad disk, voids and restarts, in either ruleset") {
  const std::vector<std::string> hazards{"repeats",
                                         "late commands",
                                         "refusals",
                                         "failed commits",
                                         "restarts",
                                         "suspensions",
                                         "secret acts",
                                         "do pause",
                                         "do void",
                                         "do rewind",
                                         "voids of voids",
                                         "commands dropped",
                                         "do attack",
                                         "do end_turn",
                                         "delivered unsaved",
                                         "restores",
                                         "starts afresh",
                                         "borrowed acts",
                                         "questions reopened",
                                         "do concede",
                                         "do claim_win",
                                         "voids by a marshal",
                                         "turns with the journal closed",
                                         "phones with deep patches"};
  Counts counts;
  const auto was_met = [&](const std::string& hazard) { return counts[hazard] > 0; };
  const auto play = [&](std::uint64_t seed) {
    simulate(seed % 4 == 0 ? quest_driver() : heroes_driver(), seed, 45, counts);
  };
  if (is_sanitized) {
    for (const std::uint64_t seed : {1, 2, 4}) play(seed);
    return;
  }
  // Any change to the rules changes what a seed meets, so more are played until each hazard has come.
  for (std::uint64_t seed = 1; seed <= 9 || (seed <= 40 && !std::ranges::all_of(hazards, was_met)); ++seed) {
    play(seed);
  }
  for (const std::string& hazard : hazards) {
    CAPTURE(hazard);
    CHECK(was_met(hazard));
  }
}

// Every `do` that a schema allows.
void collect_verbs(const Json& schema, std::set<std::string>& verbs) {
  if (!schema.is_structured()) return;
  if (schema.contains("do")) {
    const Json& verb = schema.at("do");
    verbs.merge(verb.value("enum", Json::array({verb.value("const", "")})).get<std::set<std::string>>());
  }
  for (const Json& inner : schema) collect_verbs(inner, verbs);
}

TEST_CASE("every verb of the protocol is sent in every phase by every kind of sender") {
  std::vector<Phase> phases;
  for (const Phase phase : every<Phase>()) {
    if (!is_sanitized || phase == Phase::running) phases.push_back(phase);
  }
  for (const Driver* driver : {&heroes_driver(), &quest_driver()}) {
    std::set<std::string> verbs;
    for (const auto& file : std::filesystem::directory_iterator(HERALDO_TESTS_DIR "/../protocol/schemas")) {
      const std::string name = file.path().stem().string();
      if (name != "commands" && name != "host" && !name.starts_with(driver->ruleset().name)) continue;
      collect_verbs(Json::parse(std::ifstream(file.path())), verbs);
    }
    REQUIRE(verbs.contains("stop_all"));
    REQUIRE(verbs.contains("start"));

    Counts counts;
    tour(*driver, 1, phases, counts);
    for (const std::string& verb : verbs) {
      for (const Phase phase : phases) {
        for (const char* role : {"player", "assistant", "referee"}) {
          const std::string name = count_name(name_of(phase), role, verb);
          CHECK_MESSAGE(counts[name] > 0, "never ", name);
        }
      }
    }
  }
}

TEST_CASE("a seed gives the same run again") {
  Counts first;
  Counts second;
  simulate(heroes_driver(), 99, 10, first);
  simulate(heroes_driver(), 99, 10, second);
  CHECK(first == second);
}

}  // namespace
}  // namespace heraldo::host
