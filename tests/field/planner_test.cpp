#include "field/park/planner.hpp"

#include <set>

#include <doctest/doctest.h>

#include "core/lists.hpp"
#include "field/park/mirror.hpp"
#include "reference_gap.hpp"
#include "sites.hpp"
#include "tests/support/sanitized.hpp"

namespace heraldo::field {
namespace {

bool is_on(const Site& site, Point at, bool (*test)(Terrain)) {
  return count_where(site.terrain,
                     [&](const Patch& patch) { return test(patch.kind) && covers(patch.polygon, at); }) > 0;
}

void check_legal(const Site& site, const Layout& layout) {
  for (const City city : every<City>()) {
    CHECK(layout.cities[city] == site.cities[city].value_or(layout.cities[city]));
  }
  CHECK(distance(layout.cities[City::west], layout.cities[City::east]) >= 0.4 * greatest_width(site.outline));
  for (const Place& place : layout.places()) {
    CAPTURE(place.name);
    CHECK(covers(site.outline, place.at));
    CHECK_FALSE(site.barrier_at(place.at));
    if (place.name.starts_with("star") || place.name.starts_with("artifact")) continue;
    CHECK_FALSE(is_on(site, place.at, gives_cover));
    CHECK(site.in_reach(place.at));
  }
}

void check_spread(const Site& site, const Layout& layout) {
  const std::vector<Place> places = layout.places();
  const double even_spacing = std::sqrt(area(site.outline) / size_of(places));
  double closest = no_way;
  for (const Place& a : places) {
    for (const Place* b = places.data(); b != &a; ++b) closest = std::min(closest, distance(a.at, b->at));
  }
  CHECK(closest > 0.15 * even_spacing);
  const SegmentIndex outline = SegmentIndex::of_rings({site.outline});
  CHECK(count_where(places, [&](const Place& place) { return outline.distance_to(place.at, 10) < 5; }) <=
        size_of(places) / 10);
  CHECK(mirrored_share(layout) < 0.5);
}

Layout checked_layout(const Site& site, int players, std::uint64_t seed) {
  Layout layout = lay_out(WalkGraph(site), counts_for(players), seed);
  CHECK(layout.counts() == Counts{{(players + 1) / 2, players, 2 * players}});
  check_legal(site, layout);
  check_spread(site, layout);
  CHECK(reference_gap(site, layout) < 0.035);
  return layout;
}

TEST_CASE("the example sites are fair for two players and for two hundred") {
  for (const std::string name : {"lake-park", "river-meadow"}) {
    for (const int players : {2, 200}) {
      if (is_sanitized && players > 2 && name != "lake-park") continue;
      CAPTURE(name);
      CAPTURE(players);
      const Layout layout = checked_layout(example_site(name), players, 1);
      for (const Point mine : layout.props[Prop::mine]) CHECK(distance(mine, layout.cities[City::west]) > 15);
    }
  }
}

TEST_CASE("generated sites are legal, spread out and fair") {
  for (const Challenge challenge : every<Challenge>()) {
    for (const int players : {5, 16}) {
      if (is_sanitized && players > 5) continue;
      CAPTURE(name_of(challenge));
      CAPTURE(players);
      checked_layout(generated_site(challenge, players), players, players);
    }
  }
}

TEST_CASE("hidden props like cover") {
  const Site site = example_site("lake-park");
  const Layout layout = checked_layout(site, 16, 2);
  // An eighth of this park is cover.
  CHECK(count_where(layout.props[Prop::artifact], [&](Point at) { return is_on(site, at, gives_cover); }) >=
        8);
}

TEST_CASE("the seed decides the plan") {
  const Site site = example_site("river-meadow");
  const Layout layout = lay_out(WalkGraph(site), counts_for(8), 3);
  const WalkGraph graph(site);
  CHECK(layout == lay_out(graph, counts_for(8), 3));
  CHECK(layout.cities != lay_out(graph, counts_for(8), 4).cities);
}

TEST_CASE("cities and mines stand in a marsh only when fairness needs it") {
  const auto is_marsh = [](Terrain kind) { return kind == Terrain::marsh; };
  Site site{rectangle(0, 0, 200, 100), {{Terrain::marsh, rectangle(80, 20, 120, 80)}}};
  site.cities = {{Point{20, 50}, Point{180, 50}}};
  const Layout dry = checked_layout(site, 8, 1);
  CHECK_FALSE(is_on(site, dry.cities[City::middle], is_marsh));
  for (const Point mine : dry.props[Prop::mine]) CHECK_FALSE(is_on(site, mine, is_marsh));

  site.terrain.front().polygon = rectangle(80, 0, 120, 100);
  CHECK(is_on(site, checked_layout(site, 8, 1).cities[City::middle], is_marsh));
}

TEST_CASE("the middle city takes the bridge when nowhere else is halfway") {
  Site site{rectangle(0, 0, 200, 100),
            {{Terrain::river, rectangle(90, -1, 110, 101)}, {Terrain::crossing, rectangle(88, 48, 112, 52)}}};
  site.cities = {{Point{20, 30}, Point{180, 70}}};
  CHECK(distance(checked_layout(site, 8, 1).cities[City::middle], {100, 50}) < 2);
}

TEST_CASE("the middle city is fair where halfway is a footbridge, a brook or a hedge") {
  const std::vector<std::vector<Patch>> divides{
      {{Terrain::river, rectangle(90, -1, 110, 101)}, {Terrain::crossing, rectangle(88, 49.4, 112, 50.6)}},
      {{Terrain::stream, rectangle(99.2, -1, 100.8, 101)}},
      {{Terrain::obstacle, rectangle(99.5, -1, 100.5, 101)}}};
  for (const std::vector<Patch>& terrain : divides) {
    CAPTURE(name_of(terrain.front().kind));
    const Site site{rectangle(0, 0, 200, 100), terrain, {{Point{50, 50}, Point{150, 50}}}};
    const Layout layout = lay_out(WalkGraph(site), counts_for(8), 1);
    check_legal(site, layout);
    CHECK(reference_gap(site, layout) < 0.05);
  }
}

TEST_CASE("a wood whose only open ground is its rides still gets a plan") {
  const Site site{rectangle(0, 0, 200, 100),
                  {{Terrain::wood, rectangle(0, 0, 98.5, 48.5)},
                   {Terrain::wood, rectangle(101.5, 0, 200, 48.5)},
                   {Terrain::wood, rectangle(0, 51.5, 200, 100)}}};
  const WalkGraph graph(site);
  const Layout layout = lay_out(graph, counts_for(8), 1);
  check_legal(site, layout);
  CHECK(reference_gap(site, layout) < 0.05);
  CHECK(recount(graph, layout, counts_for(10), 1).counts() == counts_for(10));
}

TEST_CASE("the homes go to the edge of a Wi-Fi that is only just wide enough") {
  const Site site{.outline = rectangle(0, 0, 220, 140), .wifi = {{{110, 70}, 54}}};
  const Layout layout = lay_out(WalkGraph(site), counts_for(8), 1);
  check_legal(site, layout);
  CHECK(reference_gap(site, layout) < 0.05);
}

TEST_CASE("west is the more westerly home, even in a park that runs north") {
  const WalkGraph graph({rectangle(0, 0, 40, 300)});
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const Layout layout = lay_out(graph, counts_for(2), seed);
    CHECK(layout.cities[City::west].x <= layout.cities[City::east].x);
  }
}

TEST_CASE("with two islands of Wi-Fi, the homes are placed to suit the middle city") {
  const Site site{.outline = rectangle(0, 0, 300, 160), .wifi = {{{50, 50}, 45}, {{230, 100}, 60}}};
  const Layout layout = lay_out(WalkGraph(site), counts_for(6), 1);
  check_legal(site, layout);
  CHECK(reference_gap(site, layout) < 0.035);
}

TEST_CASE("a lone mine does not stand on the middle city, even where that would be fairest") {
  Site site{.outline = rectangle(0, 0, 300, 100), .wifi = {{{30, 50}, 20}, {{270, 50}, 20}}};
  site.cities = {{Point{20, 50}, Point{280, 50}}};
  const Layout layout = lay_out(WalkGraph(site), counts_for(2), 1);
  CHECK(distance(layout.props[Prop::mine].front(), layout.cities[City::middle]) > 1.5);
}

TEST_CASE("the nearest mines are even for someone who counts the map's squares, too") {
  const WalkGraph graph({rectangle(0, 0, 220, 140)});
  const Layout layout = lay_out(graph, counts_for(8), 1);
  const auto squares_to_a_mine = [&](City home) {
    double least = no_way;
    for (const Point mine : layout.props[Prop::mine]) {
      const Point way = mine - layout.cities[home];
      const double diagonals = std::min(std::abs(way.x), std::abs(way.y));
      least = std::min(least, std::abs(way.x) + std::abs(way.y) - diagonals * (2 - std::numbers::sqrt2));
    }
    return least;
  };
  CHECK(Efforts{squares_to_a_mine(City::west), squares_to_a_mine(City::east)}.gap() < 0.02);
}

TEST_CASE("a site that cannot be fair gets its best plan and the figures") {
  Site site{rectangle(0, 0, 200, 100)};
  site.cities = {{Point{20, 50}, Point{180, 50}, Point{60, 50}}};
  const WalkGraph graph(site);
  const Fairness found = measure_fairness(graph, lay_out(graph, counts_for(8), 1));
  CHECK_FALSE(found.fair());
  CHECK(found.measures[Measure::middle].gap() == doctest::Approx(2));
  CHECK(found.measures[Measure::nearest_mine].gap() < 0.02);
  CHECK(found.measures[Measure::artifacts].gap() < 0.02);
}

TEST_CASE("the figures and warnings follow a dragged prop") {
  const WalkGraph graph(example_site("lake-park"));
  Layout layout = lay_out(graph, counts_for(8), 1);
  CHECK(measure_fairness(graph, layout).fair());
  const auto fault_with_mine_at = [&](Point at) {
    layout.props[Prop::mine][1] = at;
    const Fairness found = measure_fairness(graph, layout);
    REQUIRE(found.warnings.size() == 1);
    CHECK(found.warnings.front().place == "mine:2");
    return found.warnings.front().fault;
  };
  CHECK(fault_with_mine_at({110, 40}) == PlaceFault::impassable);
  CHECK(fault_with_mine_at({-5, 40}) == PlaceFault::outside);
  CHECK(fault_with_mine_at({50, 100}) == PlaceFault::in_cover);
  CHECK(fault_with_mine_at({215, 20}) == PlaceFault::no_wifi);

  layout.props[Prop::mine][1] = layout.cities[City::west] + Point{0, 1.5};
  const Fairness found = measure_fairness(graph, layout);
  CHECK(found.measures[Measure::nearest_mine].west == doctest::Approx(1.5));
  CHECK_FALSE(found.fair());
}

TEST_CASE("a change of counts leaves most props where they lie, and the field fair") {
  const WalkGraph graph(example_site("river-meadow"));
  const Layout before = lay_out(graph, counts_for(12), 1);
  for (const int players : {14, 10}) {
    const Layout after = recount(graph, before, counts_for(players), 1);
    CHECK(after.counts() == counts_for(players));
    CHECK(after.cities == before.cities);
    CHECK(measure_fairness(graph, after).fair());
    const std::vector<Place> old = before.places();
    const int stayed = count_where(after.places(), [&](const Place& place) {
      return find_where(old,
                        [&](const Place& other) { return other.name == place.name && other.at == place.at; });
    });
    CHECK(stayed >= std::min(size_of(old), size_of(after.places())) - 8);
  }
}

TEST_CASE("a change of counts fetches a prop out of the lake, and refuses a home in it") {
  const Plan plan = read_plan(Value(field_file("fixtures/plan-1.json")));
  const WalkGraph graph(plan.site);
  Layout layout = plan.layout;
  layout.props[Prop::star].front() = {110, 40};
  CHECK(measure_fairness(graph, recount(graph, layout, counts_for(5), 1)).fair());
  layout.cities[City::west] = {110, 40};
  CHECK_THROWS_AS(recount(graph, layout, counts_for(5), 1), ImpossibleSite);
}

TEST_CASE("the route visits every place once and keeps out of the river") {
  const WalkGraph graph(example_site("river-meadow"));
  const Layout layout = lay_out(graph, counts_for(16), 1);
  const Route route = find_route(graph, layout);
  std::set<std::string> visited;
  for (const Place& stop : route.stops) {
    visited.insert(stop.name);
    CHECK(contains(route.path, stop.at));
  }
  CHECK(route.stops.size() == 59);
  CHECK(visited.size() == 59);
  CHECK(route.path.front() == layout.cities[City::west]);
  CHECK(route.path.back() == layout.cities[City::west]);
  const ReferenceWalker walker(graph.site, route.path.front());
  for (std::size_t next = 1; next < route.path.size(); ++next) {
    CHECK(walker.straight(route.path[next - 1], route.path[next]) < no_way);
  }
  // A round of points on a square grid is this long.
  CHECK(route.metres < 1.1 * std::sqrt(59 * area(graph.site.outline)));
}

TEST_CASE("a mirror image is known for one") {
  Layout layout{{{Point{0, 0}, Point{100, 0}}}};
  layout.props[Prop::star] = {{20, 30}, {80, 30}, {35, -10}, {65, -10}};
  CHECK(mirrored_share(layout) == 1);
  layout.props[Prop::star] = {{20, 30}, {80, -30}, {35, 50}, {90, 10}};
  CHECK(mirrored_share(layout) == 0.5);
}

}  // namespace
}  // namespace heraldo::field
