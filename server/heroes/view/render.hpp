#pragma once

#include "core/json.hpp"
#include "core/view.hpp"
#include "heroes/model/state.hpp"

// Each part of a view. They name what they show, so a new field of the state is secret until it is added
// here.

namespace heraldo::heroes {

// hero_view.cpp
Json render_hero(const State& state, const Hero& hero, Sight sight);
Json render_news(const Hero& hero);
Json render_reports(const Hero& hero);

// field_view.cpp
Json render_city(const State& state, CityId id, Sight sight);
Json render_mines(const State& state);
Json render_field(const State& state);
Json render_timers(const State& state);
Json render_skills();

// battle_view.cpp. The account shows the question put to `viewer`, who may be nobody.
Json render_battle(const State& state, const Battle& battle, const HeroId& viewer);
Json render_battles_under_way(const State& state);
Json render_verdict(const Battle* battle);

// options_view.cpp. `key` is "hero", "targets" or a city.
Json render_options(const State& state, const Hero& hero, std::string_view key);

}  // namespace heraldo::heroes
