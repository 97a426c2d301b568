#include "field/park/planner.hpp"

#include <algorithm>
#include <utility>

#include "core/lists.hpp"
#include "core/random.hpp"
#include "field/decimal.hpp"
#include "field/park/cities.hpp"
#include "field/park/mirror.hpp"
#include "field/park/place_props.hpp"

namespace heraldo::field {
namespace {

constexpr int attempts_on_each_ground = 5;
constexpr double good_enough_gap = 0.015;
constexpr double comfortable_gap = 0.8 * fair_gap;
constexpr double most_mirrored = 0.35;
constexpr double square_metres_a_prop = 4;

struct Attempt {
  Layout layout;
  double cost = no_way;
  double middle_gap = 0;
};

// Why the props do not fit on these candidates, if they do not.
std::optional<ImpossibleSite> lack_of_room(const Site& site, const Candidates& candidates, Counts counts) {
  const Point centre = centroid(site.outline);
  if (std::ranges::max(counts.values) > most_props_of_a_kind) {
    const std::string reason =
        "more than " + std::to_string(most_props_of_a_kind) + " props of a kind do not fit";
    return ImpossibleSite(site, SiteFlaw::crowded, reason, centre);
  }
  if (candidates.open.size() < 10 || candidates.anywhere.empty()) {
    const std::string where = site.wifi.empty() ? "" : " in reach of the Wi-Fi";
    const std::string who = site.field_fights ? "cities" : "cities and mines";
    return ImpossibleSite(site, SiteFlaw::no_open_ground, who + " find no open ground" + where,
                          site.wifi.empty() ? centre : site.wifi.front().at);
  }
  const int props = counts[Prop::mine] + counts[Prop::star] + counts[Prop::artifact];
  if (candidates.area < props * square_metres_a_prop || !candidates.has_room_for(counts[Prop::mine])) {
    const std::string reason = std::to_string(props) +
                               " props, with the mines in the open, do not fit on the " +
                               decimal(std::round(candidates.area)) + " square metres of usable ground";
    return ImpossibleSite(site, SiteFlaw::crowded, reason, centre);
  }
  return std::nullopt;
}

Candidates tight_candidates(const WalkGraph& graph, Counts counts) {
  Candidates candidates = find_candidates(graph, Clearance::tight);
  if (const auto lack = lack_of_room(graph.site, candidates, counts)) throw ImpossibleSite(*lack);
  return candidates;
}

Candidates roomiest_candidates(const WalkGraph& graph, Counts counts) {
  Candidates roomy = find_candidates(graph, Clearance::roomy);
  return lack_of_room(graph.site, roomy, counts) ? tight_candidates(graph, counts) : std::move(roomy);
}

bool are_all_cities_given(const Site& site) {
  return std::ranges::all_of(site.cities.values, [](const auto& city) { return city.has_value(); });
}

void name_homes_by_the_compass(const Site& site, Layout& layout) {
  if (site.cities[City::west] || site.cities[City::east]) return;
  Point& west = layout.cities[City::west];
  Point& east = layout.cities[City::east];
  if (west.x > east.x) std::swap(west, east);
}

double cost_of(const WalkGraph& graph, const Layout& layout, const HomeWalks& walks) {
  Fairness found = measure_fairness(graph, layout, walks);
  // No attempt can mend the way to the middle when all three cities are given.
  const bool all_given = are_all_cities_given(graph.site);
  if (all_given) found.measures[Measure::middle] = {};
  const double on_grid =
      all_given ? 0 : walks.on_grid_to(layout.cities[City::middle]).gap_beyond(aimed_gap_on_grid);
  return found.worst_gap() + std::min(on_grid / 2, 0.012) +
         std::clamp(mirrored_share(layout) - most_mirrored, 0.0, 0.2) / 10;
}

void improve(Attempt& best, const WalkGraph& graph, const HomeFinder& finder, const Candidates& candidates,
             Counts counts, Random& random, Deadline deadline) {
  const auto& given = graph.site.cities;
  const bool may_choose = !given[City::middle] && !(given[City::west] && given[City::east]);
  for (int attempt = 0; attempt < attempts_on_each_ground && best.cost > good_enough_gap; ++attempt) {
    deadline.check();
    // Two failures suggest that no open ground lies halfway between homes chosen for their own sake.
    const bool middle_first = may_choose && attempt >= 2 && best.middle_gap > fair_gap / 2;
    const auto homes =
        middle_first ? finder.propose_about_a_middle(candidates, random) : finder.propose(candidates, random);
    if (!homes) return;
    Layout layout{*homes};
    const HomeWalks walks(graph, *homes);
    const Candidates finer = candidates.with_halfway_points(graph, walks);
    const std::optional<Point> pinned = given[City::middle];
    const Candidate middle = pinned ? Candidate{.at = *pinned} : find_middle(finer, *homes, walks, random);
    layout.cities[City::middle] = middle.at;
    for (const Prop prop : every<Prop>()) {
      layout.props[prop] = place_props(prop, counts[prop], layout, finer, walks, random);
    }
    const double cost = cost_of(graph, layout, walks) + (middle.in_the_way ? good_enough_gap : 0);
    if (cost < best.cost) best = {std::move(layout), cost, walks.to(middle.at).gap()};
  }
}

// Cities and mines go on difficult ground only if fairness needs it.
void search(Attempt& best, const WalkGraph& graph, const Candidates& candidates, Counts counts,
            Random& random, Deadline deadline) {
  const Candidates firm = candidates.with_firm_open_ground();
  const HomeFinder finder(graph, candidates);
  if (firm.has_room_for(counts[Prop::mine])) {
    improve(best, graph, finder, firm, counts, random, deadline);
  }
  if (firm.for_mines.size() < candidates.for_mines.size() && best.cost > comfortable_gap) {
    // A plan on worse ground has to be clearly fairer.
    best.cost -= good_enough_gap;
    improve(best, graph, finder, candidates, counts, random, deadline);
  }
}

[[noreturn]] void refuse_homes(const Site& site, const Candidates& candidates) {
  const std::string where = site.wifi.empty() ? "" : " in reach of the Wi-Fi";
  const std::string reason = "the home cities must be " +
                             decimal(least_home_distance * greatest_width(site.outline)) +
                             " m apart, and the open ground" + where + " has no room for that; it is";
  throw ImpossibleSite(site, SiteFlaw::homes_too_close, reason, candidates.open.front().at);
}

// The referee may have dragged a home to where no way leads.
HomeWalks checked_walks(const WalkGraph& graph, const Layout& layout) {
  for (const City home : {City::west, City::east}) check_city_reach(graph, home, layout.cities[home]);
  return {graph, layout.cities};
}

}  // namespace

Layout lay_out(const WalkGraph& graph, Counts counts, std::uint64_t seed, Deadline deadline) {
  const Candidates candidates = roomiest_candidates(graph, counts);
  Random random(seed);
  Attempt best;
  search(best, graph, candidates, counts, random, deadline);
  // Halfway may be a footbridge or the side of a hedge, and the homes may need the very edge of the Wi-Fi.
  const bool cities_want_room = best.cost == no_way || best.middle_gap > comfortable_gap;
  if (candidates.clearance == Clearance::roomy && cities_want_room && !are_all_cities_given(graph.site)) {
    search(best, graph, tight_candidates(graph, counts), counts, random, deadline);
  }
  if (best.cost == no_way) refuse_homes(graph.site, candidates);
  name_homes_by_the_compass(graph.site, best.layout);
  return best.layout;
}

Layout recount(const WalkGraph& graph, Layout layout, Counts counts, std::uint64_t seed) {
  const HomeWalks walks = checked_walks(graph, layout);
  const Candidates candidates = roomiest_candidates(graph, counts).with_halfway_points(graph, walks);
  Random random(seed);
  for (const Prop prop : every<Prop>()) {
    if (layout.counts()[prop] == counts[prop]) continue;
    layout.props[prop] = place_props(prop, counts[prop], layout, candidates, walks, random);
  }
  return layout;
}

Layout hidden_anew(const WalkGraph& graph, Layout layout, std::uint64_t seed) {
  const HomeWalks walks = checked_walks(graph, layout);
  const Counts counts = layout.counts();
  Candidates candidates = roomiest_candidates(graph, counts);
  std::vector<Segment> old_places;
  for (const Prop prop : {Prop::star, Prop::artifact}) {
    for (const Point at : std::exchange(layout.props[prop], {})) old_places.push_back({at, at});
  }
  // Five metres from each, or less where that would take over a third of the ground.
  const double keep_away = std::min(5.0, std::sqrt(candidates.area / (10.0 * size_of(old_places) + 1)));
  const SegmentIndex known(std::move(old_places));
  const auto is_known = [&](const Candidate& candidate) {
    return known.distance_to(candidate.at, 2 * keep_away) < keep_away;
  };
  if (!std::ranges::all_of(candidates.anywhere, is_known)) std::erase_if(candidates.anywhere, is_known);
  Random random(seed);
  for (const Prop prop : {Prop::star, Prop::artifact}) {
    layout.props[prop] = place_props(prop, counts[prop], layout, candidates, walks, random);
  }
  return layout;
}

}  // namespace heraldo::field
