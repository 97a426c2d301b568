#pragma once

#include "heroes/model/state.hpp"

namespace heraldo::heroes {

// Every bonus of one hero in its present battle, as things stand. Those worth nothing are left out.
std::vector<Bonus> count_bonuses(const State& state, const Hero& hero, const Hero& enemy);

// The regiment whose absence leaves `owner` furthest ahead in troops; the highest tier among equals.
Tier best_to_terrify(const HouseRules& rules, const Hero& owner, const Hero& enemy);

}  // namespace heraldo::heroes
