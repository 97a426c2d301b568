#pragma once

#include "field/park/layout.hpp"
#include "field/park/walk_graph.hpp"

namespace heraldo::field {

inline constexpr int most_suggested_routers = 2;

// The share of the ground that can be walked on which the site's routers reach.
double covered_share(const WalkGraph& graph);

// Where more routers should stand, and the share that is covered with them.
struct Suggestion {
  std::vector<AccessPoint> routers;
  double share = 0;
};

// Up to `count` routers that reach as far as the site's last. They serve the cities first, then the mines
// unless there are field fights, and then the most ground. One that would add nothing is left out.
// With no layout, the cities are those that the site gives.
Suggestion suggest_routers(const WalkGraph& graph, const std::optional<Layout>& layout, int count);

}  // namespace heraldo::field
