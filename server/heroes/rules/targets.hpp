#pragma once

#include "heroes/model/state.hpp"
#include "heroes/rules/denial.hpp"

namespace heraldo::heroes {

// What the hero can see of whether another can be its target, as an ally or as an enemy.
Objection check_reach(const Hero& hero, const Hero& target);

Objection check_ally(const State& state, const Hero& hero, const HeroId& target);
Objection check_enemy(const State& state, const Hero& hero, const HeroId& target);

// An enemy's grace and battles are its side's secret.
Objection check_enemy_secrets(const Hero& target);

}  // namespace heraldo::heroes
