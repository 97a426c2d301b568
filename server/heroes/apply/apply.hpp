#pragma once

#include "heroes/events/event.hpp"
#include "heroes/model/state.hpp"

namespace heraldo::heroes {

// Changes the state as the event says. It decides nothing, so a fix to the rules cannot change an old game.
void apply_event(State& state, const Event& event, const Moment& moment);

}  // namespace heraldo::heroes
