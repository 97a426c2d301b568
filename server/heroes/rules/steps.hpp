#pragma once

#include "heroes/model/head_counts.hpp"
#include "heroes/rules/play.hpp"

// Steps that several rules share. Each does nothing where there is nothing to do.

namespace heraldo::heroes {

void gain_level(Play& play, const Hero& hero);
void lose_work(Play& play, const Hero& hero);
void leave_trench(Play& play, const Hero& hero);
void leave_play(Play& play, const Hero& hero, Status status);
void begin_visit(Play& play, const Hero& hero, CityId city);

// The city changes owner, and those who worked or stood guard there are put out.
void hand_over_city(Play& play, CityId city, Side side);

// A side that owns no city has lost.
std::optional<Side> conqueror(const State& state);
// More cities, then the greater sum of levels.
Winner leader(const State& state);
// Ends the game, or leaves that to the referee under `confirm_victory`.
void claim_victory(Play& play, Result result);

// Sides at random, as even in people as the given sides and the groups allow.
std::map<HeroId, Side> deal_sides(Play& play, std::map<HeroId, Side> given, const HeadCounts& people);

}  // namespace heraldo::heroes
