#pragma once

#include "heroes/rules/commands.hpp"
#include "heroes/rules/denial.hpp"
#include "heroes/rules/play.hpp"

// Each hero's command comes in up to three steps:
//   check         objects on what the hero may see, so the phone can show it beforehand;
//   check_secret  objects on what only trying would show;
//   perform       cannot fail.

namespace heraldo::heroes {

// field.cpp
Objection check(const State& state, const Hero& hero, const TakeResource& command);
Objection check(const State& state, const Hero& hero, const TakeArtifact& command);
Objection check(const State& state, const Hero& hero, const TakeStar& command);
Objection check(const State& state, const Hero& hero, const PickSkill& command);
Objection check(const State& state, const Hero& hero, const Move& command);
Objection check(const State& state, const Hero& hero, const Give& command);
Objection check_secret(const State& state, const Hero& hero, const TakeResource& command);
Objection check_secret(const State& state, const Hero& hero, const TakeArtifact& command);
Objection check_secret(const State& state, const Hero& hero, const TakeStar& command);
void perform(Play& play, const Hero& hero, const TakeResource& command);
void perform(Play& play, const Hero& hero, const TakeArtifact& command);
void perform(Play& play, const Hero& hero, const TakeStar& command);
void perform(Play& play, const Hero& hero, const PickSkill& command);
void perform(Play& play, const Hero& hero, const Move& command);
void perform(Play& play, const Hero& hero, const Give& command);

// purchases.cpp
Objection check(const State& state, const Hero& hero, const Recruit& command);
Objection check(const State& state, const Hero& hero, const BuyMachine& command);
Objection check(const State& state, const Hero& hero, const Build& command);
Objection check(const State& state, const Hero& hero, const Study& command);
Objection check(const State& state, const Hero& hero, const Trade& command);
void perform(Play& play, const Hero& hero, const Recruit& command);
void perform(Play& play, const Hero& hero, const BuyMachine& command);
void perform(Play& play, const Hero& hero, const Build& command);
void perform(Play& play, const Hero& hero, const Study& command);
void perform(Play& play, const Hero& hero, const Trade& command);

// city_life.cpp
Objection check(const State& state, const Hero& hero, const Deposit& command);
Objection check(const State& state, const Hero& hero, const Withdraw& command);
Objection check(const State& state, const Hero& hero, const Entrench& command);
Objection check(const State& state, const Hero& hero, const Return& command);
Objection check(const State& state, const Hero& hero, const Abandon& command);
Objection check(const State& state, const Hero& hero, const Leave& command);
void perform(Play& play, const Hero& hero, const Deposit& command);
void perform(Play& play, const Hero& hero, const Withdraw& command);
void perform(Play& play, const Hero& hero, const Entrench& command);
void perform(Play& play, const Hero& hero, const Return& command);
void perform(Play& play, const Hero& hero, const Abandon& command);
void perform(Play& play, const Hero& hero, const Leave& command);

// fights.cpp
Objection check(const State& state, const Hero& hero, const Attack& command);
Objection check(const State& state, const Hero& hero, const Siege& command);
Objection check_secret(const State& state, const Hero& hero, const Attack& command);
Objection check_secret(const State& state, const Hero& hero, const Siege& command);
void perform(Play& play, const Hero& hero, const Attack& command);
void perform(Play& play, const Hero& hero, const Siege& command);

// skills.cpp
Objection check(const State& state, const Hero& hero, const Use& command);
Objection check_secret(const State& state, const Hero& hero, const Use& command);
void perform(Play& play, const Hero& hero, const Use& command);

// questions.cpp
Objection check(const State& state, const Hero& hero, const Choose& command);
void perform(Play& play, const Hero& hero, const Choose& command);

// The halves of `check` that need no target, for the phone's buttons.
Objection check_attacker(const Hero& hero);
Objection check_user(const Hero& hero, Skill skill);
Objection check_giver(const Hero& hero, const Give& command);

}  // namespace heraldo::heroes
