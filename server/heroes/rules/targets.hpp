#pragma once

#include "heroes/model/state.hpp"
#include "heroes/rules/refusal.hpp"

namespace heraldo::heroes {

// What the hero can see of whether another can be its target, as an ally or as an enemy.
MaybeRefusal check_reach(const Hero& hero, const Hero& target);

MaybeRefusal check_ally(const State& state, const Hero& hero, const HeroId& target);
// Leaves the truce to `check_truce`, which comes after the command's other refusals.
MaybeRefusal check_enemy(const State& state, const Hero& hero, const HeroId& target);
MaybeRefusal check_truce(const Hero& hero, const HeroId& target);
// The truce that the referee proclaims, which binds everybody.
MaybeRefusal check_no_truce(const State& state);

// An enemy's grace and battles are its side's secret. Says nothing of a target that `check_enemy` refuses.
MaybeRefusal check_enemy_secrets(const State& state, const Hero& hero, const HeroId& target);

MaybeRefusal check_mine(const State& state, int number);

}  // namespace heraldo::heroes
