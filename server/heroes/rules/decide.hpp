#pragma once

#include "heroes/rules/commands.hpp"
#include "heroes/rules/denial.hpp"
#include "heroes/rules/play.hpp"
#include "heroes/rules/referee_commands.hpp"

// The ways into the rules. A command that meets an objection has changed nothing and rolled no die.

namespace heraldo::heroes {

// What shows that a hero is where the command says.
struct Proof {
  std::optional<Prop> prop;  // whose code came with it
  bool referees_word = false;
};

Objection decide(Play& play, const Hero& hero, HeroCommand command, const Proof& proof = {});
Objection decide(Play& play, const RefereeCommand& command);

// The timer is a copy, since firing it removes it.
void fire_timer(Play& play, const Timer& timer);

// Whether the phase and the hero's own situation let it give such a command at all.
Objection may_act(const State& state, const Hero& hero, const HeroCommand& command);

// Every objection that rests on what the hero may see.
Objection foresee(const State& state, const Hero& hero, const HeroCommand& command);

}  // namespace heraldo::heroes
