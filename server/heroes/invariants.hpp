#pragma once

#include "heroes/model/state.hpp"

namespace heraldo::heroes {

// Throws std::logic_error, naming what is wrong, if the rules should never have reached this state.
void check_invariants(const State& state);

}  // namespace heraldo::heroes
