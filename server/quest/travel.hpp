#pragma once

#include "quest/road.hpp"
#include "quest/scene.hpp"

namespace heraldo::quest {

// Moves a party along a route without an obstacle, and starts whatever it meets there.
void travel(Scene& scene, const Party& party, const Route& route, Cause cause);

// Drives a party back. It meets nothing where it lands.
void fall_back(Scene& scene, const Party& party, int steps, Cause cause);

// The bearer who wears the ring frees every captive on the space.
void rescue_at(Scene& scene, int space);

}  // namespace heraldo::quest
