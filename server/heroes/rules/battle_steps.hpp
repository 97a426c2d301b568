#pragma once

#include "heroes/rules/commands.hpp"
#include "heroes/rules/play.hpp"

// A battle runs from step to step until it has to ask a question. The answer, or the question's timer,
// picks it up again at the step that follows.

namespace heraldo::heroes {

// battle_steps.cpp
void begin_battle(Play& play, const Hero& attacker, const Hero& defender, std::optional<CityId> city);
void after_flight_question(Play& play, const Hero& defender, bool flees);
void after_deploy_question(Play& play, const Hero& hero, const std::vector<Tier>& tiers);
void after_terror_question(Play& play, const Hero& owner, Tier tier);
// With no face, the server rolls it.
void after_roll_question(Play& play, const Hero& hero, std::optional<int> face);
// Returns whether it succeeded.
bool roll_for_skill(Play& play, const Hero& hero, Skill skill, std::optional<Tier> tier = std::nullopt,
                    int units = 0);

// verdict.cpp
void give_verdict(Play& play, const Hero& winner, const Hero& loser, Decision how);
// Nobody is asked anything: the winner gives up `tier` if it has that, and else its lowest.
void give_field_verdict(Play& play, const Hero& winner, const Hero& loser, std::optional<Tier> tier);
void flee(Play& play, const Hero& defender, const Hero& attacker);
void after_sacrifice_question(Play& play, const Hero& winner, std::optional<Tier> tier);
void take_city(Play& play, const Hero& hero, CityId city);

// guardians.cpp. The winner takes the prize, and the guardian leaves play.
void overcome_guardian(Play& play, const Hero& winner, const GuardianPlan& plan);

// field_fights.cpp. Those that the hero made, and those made over it.
void drop_claims(Play& play, const Hero& hero);

// questions.cpp
void ask(Play& play, const Hero& hero, QuestionKind kind, std::vector<Tier> tiers = {},
         std::vector<Tier> fallback = {});
void take_default(Play& play, const Hero& hero);

inline const Hero& rival_of(const Play& play, const Hero& hero) {
  return play.hero(hero.battle->rival(hero.id).hero);
}

}  // namespace heraldo::heroes
