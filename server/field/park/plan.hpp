#pragma once

#include <cstdint>

#include "field/park/coverage.hpp"
#include "field/park/fairness.hpp"
#include "field/park/route.hpp"

namespace heraldo::field {

// A layout with all that is known about it.
struct Plan {
  Site site;
  std::uint64_t seed = 0;
  Layout layout;
  Fairness fairness;
  Route route;
  // None in a plan that an earlier release saved.
  std::optional<double> covered_share;
  // Only when it is asked for, and never read back from a file.
  std::optional<Suggestion> suggestion;
};

inline Plan plan_of(const WalkGraph& graph, const Layout& layout, std::uint64_t seed,
                    Deadline deadline = {}) {
  return {.site = graph.site,
          .seed = seed,
          .layout = layout,
          .fairness = measure_fairness(graph, layout),
          .route = find_route(graph, layout, deadline),
          .covered_share = covered_share(graph)};
}

}  // namespace heraldo::field
