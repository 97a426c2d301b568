#include <doctest/doctest.h>

#include "heroes/ruleset.hpp"
#include "tests/host/harness.hpp"

namespace heraldo::host {
namespace {

TEST_CASE("a game starts afresh although an own skill that its roster asked for is gone") {
  Harness harness(heroes::ruleset(), Json::parse(R"({"own_skills": {"rum": {"bonus": 1}}})"), 1);
  for (const char* command :
       {R"({"do": "add_hero", "name": "Ana", "side": "evil", "skills": ["rum"]})",
        R"({"do": "add_hero", "name": "Bru", "skills": ["luck"]})", R"({"do": "set_rules", "rules": {}})"}) {
    REQUIRE(harness.send(std::string(the_referee), Json::parse(command)).kind == JobResult::Kind::saved);
  }
  REQUIRE(harness.start_afresh() != nullptr);
  REQUIRE(harness.send(std::string(the_referee), {{"do", "deal"}}).kind == JobResult::Kind::saved);

  const Json heroes = harness.view().at("heroes");
  REQUIRE(heroes.size() == 2);
  for (const Json& hero : heroes) {
    const bool is_ana = hero.at("name") == "Ana";
    CHECK(hero.at("side") == (is_ana ? "evil" : "good"));
    CHECK(hero.at("skills") == (is_ana ? Json::array() : Json::array({"luck"})));
  }
}

}  // namespace
}  // namespace heraldo::host
