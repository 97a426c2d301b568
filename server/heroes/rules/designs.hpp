#pragma once

#include "heroes/rules/referee_commands.hpp"

namespace heraldo::heroes {

// Puts the command's events and guardians in the place of the lobby's. It may be refused halfway.
MaybeRefusal lay_out_plans(Play& play, const SetRules& command);

// Tries a command that changes the design on a copy, so that it is taken whole or not at all, and so that the
// design in force is always one that loads again.
MaybeRefusal rehearse_design_change(const Play& play, const RefereeCommand& command);

// An empty lobby with these house rules, events and guardians. Throws BadInput.
State lobby_for(const Value& rules);

}  // namespace heraldo::heroes
