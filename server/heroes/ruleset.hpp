#pragma once

#include "core/game.hpp"

namespace heraldo::heroes {

const Ruleset& ruleset();

}  // namespace heraldo::heroes
