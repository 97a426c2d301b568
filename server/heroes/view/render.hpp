#pragma once

#include "core/json_writer.hpp"
#include "core/view.hpp"
#include "heroes/model/state.hpp"

// Each part of a view. They name what they show, so a new field of the state is secret until it is added
// here. Those that most commands change are written straight out; the rest are built as trees.

namespace heraldo::heroes {

// hero_view.cpp
void write_hero(JsonWriter& out, const State& state, const Hero& hero, Sight sight);
void write_news(JsonWriter& out, const Hero& hero);

// field_view.cpp
void write_city(JsonWriter& out, const State& state, CityId id, Sight sight);
Json render_mines(const State& state);
Json render_field(const State& state);
Json render_guardians(const State& state);
Json render_timers(const State& state);
Json render_skills(const HouseRules& rules);

// battle_view.cpp. The account shows the question put to `viewer`, who may be nobody.
Json render_battle(const State& state, const Battle& battle, const HeroId& viewer);
Json render_battles_under_way(const State& state);
Json render_verdict(const Battle* battle);
// Those that name `viewer`, or with nobody all of them.
Json render_claims(const State& state, const HeroId& viewer);

// icons_view.cpp. The outlines of the icons that this game has chosen, so that no page needs the whole set.
Json render_icons(const State& state);

// fight_card.cpp
Json render_fight_card(const State& state, const Hero& hero);

// proclamations_view.cpp. Those that have begun, and for the referee all of them.
Json render_proclamations(const State& state);
Json render_agenda(const State& state);

// options_view.cpp. `key` is "hero", "targets" or a city.
void write_options(JsonWriter& out, const State& state, const Hero& hero, std::string_view key);

}  // namespace heraldo::heroes
