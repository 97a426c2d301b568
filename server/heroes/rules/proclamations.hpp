#pragma once

#include "heroes/rules/play.hpp"
#include "heroes/rules/refusal.hpp"

namespace heraldo::heroes {

// Whether its time is yet to come, and its mine exists.
MaybeRefusal check_proclamation(const State& state, const ProclamationFields& fields, GameTime now = {});

// Its timer is due: it begins, or it ends.
void advance_proclamation(Play& play, const std::string& id);

}  // namespace heraldo::heroes
