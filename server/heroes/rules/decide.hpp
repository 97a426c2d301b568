#pragma once

#include "heroes/rules/commands.hpp"
#include "heroes/rules/play.hpp"
#include "heroes/rules/referee_commands.hpp"
#include "heroes/rules/refusal.hpp"

// The ways into the rules. A command that is refused has changed nothing and rolled no die.

namespace heraldo::heroes {

// What shows that a hero is where the command says, and when.
struct Proof {
  std::optional<Prop> prop;  // whose code came with it
  bool referees_word = false;
  HeroId badge;                  // whose badge's code came with it
  std::optional<GameTime> done;  // when it was made, if it had to wait for a signal
};

MaybeRefusal decide(Play& play, const Hero& hero, HeroCommand command, const Proof& proof = {});
MaybeRefusal decide(Play& play, const RefereeCommand& command);

// The timer is a copy, since firing it removes it.
void fire_timer(Play& play, const Timer& timer);

// Whether the phase and the hero's own situation let it give such a command at all.
MaybeRefusal may_act(const State& state, const Hero& hero, const HeroCommand& command);

// Every refusal that rests on what the hero may see.
MaybeRefusal check_visible(const State& state, const Hero& hero, const HeroCommand& command);

}  // namespace heraldo::heroes
