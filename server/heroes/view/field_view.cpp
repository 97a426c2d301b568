#include "heroes/view/render.hpp"

namespace heraldo::heroes {
namespace {

void write_next_level(JsonWriter& out, const HouseRules& rules, const City& city, Building building) {
  if (city.buildings[building] >= rules.buildings[building]) return out.value(nullptr);
  out.object([&] {
    out.field("level", city.buildings[building] + 1);
    out.field("needs", city.need_for_next(building));
  });
}

void write_garrison(JsonWriter& out, const State& state, CityId city) {
  const Hero* defender = state.entrenched_in(city);
  out.field("defender", defender != nullptr ? std::optional(defender->id) : std::nullopt);
  out.field("guarded", state.defender_of(city) != nullptr);
  out.key("workers").list([&] {
    for (const Hero& hero : state.heroes) {
      if (hero.works_in(city)) out.value(hero.id);
    }
  });
}

// In the lobby, the field as the start would lay it.
Field field_of(const State& state) {
  return state.phase == Phase::lobby ? Field(state.prop_counts()) : state.field;
}

Json id_or_null(const HeroId& id) {
  return id.empty() ? Json() : Json(id);
}

}  // namespace

void write_city(JsonWriter& out, const State& state, CityId id, Sight sight) {
  const City& city = state.cities[id];
  out.object([&] {
    out.field("owner", city.owner);
    if (sight != Sight::inside) return;
    out.field("store", city.store);
    out.field("buildings", city.buildings);
    out.key("next").object([&] {
      for (const Building building : every<Building>()) {
        write_next_level(out.key(word_of(building)), state.rules(), city, building);
      }
    });
    write_garrison(out, state, id);
  });
}

Json render_mines(const State& state) {
  return field_of(state).mines;
}

Json render_field(const State& state) {
  const Field field = field_of(state);
  return {{"stars", field.stars.in_field.size()},
          {"artifacts", field.artifacts.in_field.size()},
          {"star_numbers", field.stars.in_field},
          {"artifact_numbers", field.artifacts.in_field}};
}

// All that its sign says. That it is in a battle would tell of an enemy's doings, so only trying shows that.
Json render_guardians(const State& state) {
  Json guardians = Json::object();
  for (const Guardian& guardian : state.guardians) {
    if (guardian.is_removed() && !guardian.battle) continue;
    Json& json = guardians[std::string(guardian.plan.guardian)] = guardian.plan;
    json["status"] = guardian.status;
    const Timer* wait = guardian.timer(TimerKind::respawn);
    json["back"] = wait != nullptr ? Json{{"since_ms", wait->since}, {"until_ms", wait->until}} : Json();
  }
  return guardians;
}

Json render_timers(const State& state) {
  Json timers = Json::array();
  for (const Timer& timer : state.timers()) {
    timers.push_back({{"id", timer.id()},
                      {"kind", timer.kind},
                      {"hero", id_or_null(timer.hero)},
                      {"other", id_or_null(timer.other)},
                      {"skill", timer.skill},
                      {"since_ms", timer.since},
                      {"until_ms", timer.until}});
  }
  return timers;
}

Json render_skills(const HouseRules& rules) {
  Json skills;
  for (const SkillRow& skill : rules.skills()) {
    skills[skill.key] = {{"side", skill.side}, {"used", skill.use_order > 0}};
  }
  return skills;
}

}  // namespace heraldo::heroes
