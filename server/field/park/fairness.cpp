#include "field/park/fairness.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace heraldo::field {
namespace {

std::optional<PlaceFault> fault_at(const WalkGraph& graph, Point at, bool in_the_open, bool needs_wifi) {
  if (!covers(graph.site.outline, at)) return PlaceFault::outside;
  if (graph.site.barrier_at(at)) return PlaceFault::impassable;
  if (!graph.entry(at)) return PlaceFault::unreachable;
  if (needs_wifi && !graph.site.in_reach(at)) return PlaceFault::no_wifi;
  if (in_the_open && graph.zones.cover.covers(at)) return PlaceFault::in_cover;
  return std::nullopt;
}

std::vector<Warning> warnings_for(const WalkGraph& graph, const Layout& layout) {
  std::vector<Warning> warnings;
  const std::vector<Place> places = layout.places();
  const std::size_t in_the_open = count_of<City> + layout.props[Prop::mine].size();
  const std::size_t in_reach = graph.site.field_fights ? count_of<City> : in_the_open;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const auto fault = fault_at(graph, places[index].at, index < in_the_open, index < in_reach);
    if (fault) warnings.push_back({places[index].name, *fault});
  }
  const double apart = distance(layout.cities[City::west], layout.cities[City::east]);
  if (apart < least_home_distance * greatest_width(graph.site.outline)) {
    warnings.push_back({place_name(City::east), PlaceFault::too_close});
  }
  return warnings;
}

std::vector<Efforts> efforts_to(const std::vector<Point>& points, const HomeWalks& walks) {
  std::vector<Efforts> all;
  for (const Point at : points) {
    const Efforts efforts = walks.to(at);
    if (efforts.west != no_way && efforts.east != no_way) all.push_back(efforts);
  }
  return all;
}

Efforts mean_of(const std::vector<Efforts>& all) {
  Efforts mean;
  for (const Efforts& efforts : all) {
    mean.west += efforts.west / size_of(all);
    mean.east += efforts.east / size_of(all);
  }
  return mean;
}

Efforts least_of(const std::vector<Efforts>& all) {
  Efforts least = all.empty() ? Efforts{} : all.front();
  for (const Efforts& efforts : all) least = least.least(efforts);
  return least;
}

}  // namespace

double Fairness::worst_gap() const {
  double worst = 0;
  for (const Efforts& efforts : measures.values) worst = std::max(worst, efforts.gap());
  return worst;
}

bool Fairness::playable() const {
  return std::ranges::none_of(warnings, [](const Warning& warning) {
    using enum PlaceFault;
    return warning.fault == outside || warning.fault == impassable || warning.fault == unreachable;
  });
}

Fairness measure_fairness(const WalkGraph& graph, const Layout& layout, const HomeWalks& walks) {
  Fairness found;
  const std::vector<Efforts> mines = efforts_to(layout.props[Prop::mine], walks);
  found.measures[Measure::nearest_mine] = least_of(mines);
  found.measures[Measure::mines] = mean_of(mines);
  found.measures[Measure::stars] = mean_of(efforts_to(layout.props[Prop::star], walks));
  found.measures[Measure::artifacts] = mean_of(efforts_to(layout.props[Prop::artifact], walks));
  found.measures[Measure::middle] = mean_of(efforts_to({layout.cities[City::middle]}, walks));
  found.warnings = warnings_for(graph, layout);
  return found;
}

Fairness measure_fairness(const WalkGraph& graph, const Layout& layout) {
  return measure_fairness(graph, layout, HomeWalks(graph, layout.cities));
}

}  // namespace heraldo::field
