#pragma once

#include "core/game.hpp"
#include "quest/verbs.hpp"

namespace heraldo::quest {

// Reads an order, whether the host's, the referee's or a player's, and carries it out.
Objection obey(Scene& scene, const Order& order);

}  // namespace heraldo::quest
