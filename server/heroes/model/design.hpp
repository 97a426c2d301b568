#pragma once

#include "heroes/model/state.hpp"

// All that an organiser has made of a game, as one file holds it. See docs/your-own-game.md.

namespace heraldo::heroes {

// In bytes of JSON with no spaces. Laid out as a file, it still fits in a referee's message.
inline constexpr std::size_t largest_design = 120'000;

using PlannedEvents = List<ProclamationFields, 0, most_proclamations>;
using PlannedGuardians = List<GuardianPlan, 0, most_guardians>;

// The two lists are no part of the house rules, which every player sees.
struct Design : HouseRules {
  using Includes = HouseRules;
  std::optional<PlannedEvents> events;
  std::optional<PlannedGuardians> guardians;
};
HERALDO_STRUCT_WITH_OPTIONAL(Design, (), (events, guardians))

// With every event that was given a time, begun or not, and every guardian, beaten or not.
Design design_of(const State& state);

}  // namespace heraldo::heroes
