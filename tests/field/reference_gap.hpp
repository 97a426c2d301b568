#pragma once

#include <numeric>

#include "field/park/layout.hpp"
#include "reference_walker.hpp"

namespace heraldo::field {

// The worst of the five gaps, by the reference walker.
inline double reference_gap(const Site& site, const Layout& layout) {
  const auto measures_from = [&](City home) {
    const ReferenceWalker walker(site, layout.cities[home]);
    std::vector<double> measures{walker.to(layout.cities[City::middle])};
    for (const Prop prop : every<Prop>()) {
      std::vector<double> efforts;
      for (const Point at : layout.props[prop]) efforts.push_back(walker.to(at));
      measures.push_back(std::accumulate(efforts.begin(), efforts.end(), 0.0));
      if (prop == Prop::mine) measures.push_back(*std::min_element(efforts.begin(), efforts.end()));
    }
    return measures;
  };
  const std::vector<double> west = measures_from(City::west);
  const std::vector<double> east = measures_from(City::east);
  double worst = 0;
  for (std::size_t index = 0; index < west.size(); ++index) {
    const auto [shorter, longer] = std::minmax(west[index], east[index]);
    worst = std::max(worst, longer == ReferenceWalker::never ? longer : longer / shorter - 1);
  }
  return worst;
}

}  // namespace heraldo::field
