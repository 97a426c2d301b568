#include "field/park/coverage.hpp"

#include <doctest/doctest.h>

#include "core/lists.hpp"
#include "field/park/map.hpp"
#include "field/park/planner.hpp"
#include "reference_gap.hpp"
#include "sites.hpp"

namespace heraldo::field {
namespace {

TEST_CASE("the covered share counts an overlap once, and no water") {
  const Site site{.outline = rectangle(0, 0, 200, 100),
                  .terrain = {{Terrain::lake, rectangle(150, 0, 200, 100)}},
                  .wifi = {{{50, 50}, 40}, {{50, 50}, 20}, {{150, 50}, 30}}};
  const double circles = std::numbers::pi * (40 * 40 + 30 * 30 / 2.0);
  CHECK(std::abs(covered_share(WalkGraph(site)) - circles / 15000) < 0.01);
}

TEST_CASE("with field fights the mines leave the Wi-Fi, and the cities do not") {
  Site site{.outline = rectangle(0, 0, 220, 140), .wifi = {{{40, 70}, 20}, {{110, 70}, 20}, {{180, 70}, 20}}};
  site.field_fights = true;
  const WalkGraph graph(site);
  const Plan plan = plan_of(graph, lay_out(graph, counts_for(16), 1), 1);
  for (const Point city : plan.layout.cities.values) CHECK(site.in_reach(city));
  CHECK(count_where(plan.layout.props[Prop::mine], [&](Point at) { return !site.in_reach(at); }) >= 4);
  CHECK(plan.fairness.warnings.empty());
  CHECK(reference_gap(site, plan.layout) < 0.035);

  const Json saved = plan_json(plan);
  const Plan again = read_plan(Value(saved));
  CHECK(again.site == site);
  CHECK(plan_json(again).at("coverage") == saved.at("coverage"));
  CHECK(draw_map(plan, MapAudience::crew, english()).find("Router × 3: 12%") != std::string::npos);
}

TEST_CASE("suggested routers serve the cities before more ground, and stand on dry land") {
  Site site{.outline = rectangle(0, 0, 300, 200),
            .terrain = {{Terrain::lake, rectangle(240, 140, 285, 185)}},
            .cities = {{Point{5, 5}, Point{295, 195}, Point{150, 100}}},
            .wifi = {{{150, 100}, 50}}};
  const WalkGraph graph(site);
  const Suggestion suggestion = suggest_routers(graph, std::nullopt, 2);
  REQUIRE(suggestion.routers.size() == 2);
  for (const AccessPoint& router : suggestion.routers) {
    CHECK(covers(site.outline, router.at));
    CHECK_FALSE(site.barrier_at(router.at));
    site.wifi.push_back(router);
  }
  for (const auto& city : site.cities.values) CHECK(site.in_reach(city.value_or(Point{-99, -99})));
  CHECK(suggestion.share == covered_share(WalkGraph(site)));
}

TEST_CASE("a field that is covered needs no more routers") {
  const WalkGraph graph(Site{.outline = rectangle(0, 0, 100, 60), .wifi = {{{50, 30}, 70}}});
  CHECK(suggest_routers(graph, std::nullopt, 2).routers.empty());
  CHECK(covered_share(graph) == 1);
}

TEST_CASE("a saved plan keeps its coverage and its house rule") {
  const Json saved = field_file("fixtures/plan-1-coverage.json");
  const Json again = plan_json(read_plan(Value(saved)));
  for (const char* key : {"coverage", "field_fights", "mines"}) CHECK(again.at(key) == saved.at(key));
}

}  // namespace
}  // namespace heraldo::field
