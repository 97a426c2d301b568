#include "field/park/coverage.hpp"

#include <algorithm>
#include <array>

#include "core/lists.hpp"

namespace heraldo::field {
namespace {

constexpr double usual_router_radius = 60;
// Nothing should depend on the last pace of a router's reach.
constexpr double spare_reach = 2;
constexpr int router_spots_tried = 1200;
constexpr int rounds_of_moving_routers = 3;

// What wants a signal, the most pressing first: cities, mines, ground.
using Wants = std::array<std::vector<Point>, 3>;
using Served = std::array<int, 3>;

bool is_served(const std::vector<AccessPoint>& routers, Point at) {
  return std::ranges::any_of(routers, [&](const AccessPoint& router) { return router.reaches(at); });
}

std::vector<Point> even_ground(const WalkGraph& graph) {
  std::vector<Point> ground;
  for (int node = 0; node < graph.even; ++node) {
    if (graph.reachable[node]) ground.push_back(graph.nodes[node].at);
  }
  return ground;
}

double share_served(const std::vector<Point>& ground, const std::vector<AccessPoint>& routers) {
  const int served = count_where(ground, [&](Point at) { return is_served(routers, at); });
  return rounded(1.0 * served / size_of(ground), 1000);
}

Wants wants_of(const WalkGraph& graph, const std::optional<Layout>& layout) {
  Wants wants{{{}, {}, even_ground(graph)}};
  for (const City city : every<City>()) {
    const std::optional<Point> at = layout ? layout->cities[city] : graph.site.cities[city];
    if (at) wants[0].push_back(*at);
  }
  if (layout && !graph.site.field_fights) wants[1] = layout->props[Prop::mine];
  return wants;
}

Wants left_by(const std::vector<AccessPoint>& routers, Wants wants) {
  for (std::vector<Point>& points : wants) {
    std::erase_if(points, [&](Point at) { return is_served(routers, at); });
  }
  return wants;
}

// Places to stand on, among them one for a router that only just serves a city, or two.
std::vector<Point> router_spots(const WalkGraph& graph, const std::vector<Point>& cities) {
  std::vector<Point> spots = even_ground(graph);
  spots.resize(std::min(size_of(spots), router_spots_tried));
  for (const Point one : cities) {
    for (const Point other : cities) {
      const Point between = rounded((one + other) * 0.5);
      if (graph.zones.waypoint_at(between) && graph.entry(between)) spots.push_back(between);
    }
  }
  return spots;
}

std::optional<AccessPoint> best_router(const std::vector<Point>& spots, double radius, const Wants& wants) {
  const double spare = std::min(spare_reach, radius / 10);
  std::optional<AccessPoint> best;
  Served most{};
  for (const Point spot : spots) {
    const AccessPoint router{spot, radius};
    const auto served_of = [&](const std::vector<Point>& points, double margin) {
      return count_where(points, [&](Point at) { return router.reaches(at, margin); });
    };
    Served served{served_of(wants[0], spare), served_of(wants[1], spare), size_of(wants[2])};
    // Counting the ground is the slow part, and most spots lose even with all of it.
    if (served <= most) continue;
    served[2] = served_of(wants[2], 0);
    if (served <= most) continue;
    most = served;
    best = router;
  }
  return best;
}

}  // namespace

double covered_share(const WalkGraph& graph) {
  return graph.site.wifi.empty() ? 1 : share_served(even_ground(graph), graph.site.wifi);
}

Suggestion suggest_routers(const WalkGraph& graph, const std::optional<Layout>& layout, int count) {
  std::vector<AccessPoint> all = graph.site.wifi;
  count = std::min(count, static_cast<int>(most_access_points) - size_of(all));
  const double radius = all.empty() ? usual_router_radius : all.back().radius;
  const Wants wants = left_by(all, wants_of(graph, layout));
  const std::vector<Point> spots = router_spots(graph, wants[0]);

  // The best place for one router is seldom the best for the first of two, so each moves again in turn.
  std::vector<AccessPoint> added;
  const int turns = count > 1 ? count * rounds_of_moving_routers : count;
  for (int turn = 0; turn < turns; ++turn) {
    if (size_of(added) == count) added.erase(added.begin());
    const auto router = best_router(spots, radius, left_by(added, wants));
    if (!router) break;
    added.push_back(*router);
  }
  all.insert(all.end(), added.begin(), added.end());
  return {added, share_served(even_ground(graph), all)};
}

}  // namespace heraldo::field
