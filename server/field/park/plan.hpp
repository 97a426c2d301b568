#pragma once

#include <cstdint>

#include "field/park/route.hpp"
#include "field/park/survey.hpp"

namespace heraldo::field {

// A layout with all that is known about it.
struct Plan {
  Site site;
  std::uint64_t seed = 0;
  Layout layout;
  Survey survey;
  Route route;
};

inline Plan plan_of(const Mesh& mesh, const Layout& layout, std::uint64_t seed, Deadline deadline = {}) {
  return {mesh.site, seed, layout, survey(mesh, layout), find_route(mesh, layout, deadline)};
}

}  // namespace heraldo::field
