#pragma once

#include "core/game.hpp"

namespace heraldo::quest {

// The cooperative race against the dragon.
const Ruleset& ruleset();

}  // namespace heraldo::quest
