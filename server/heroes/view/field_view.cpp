#include "heroes/json/model_json.hpp"
#include "heroes/view/render.hpp"

namespace heraldo::heroes {
namespace {

Json next_levels(const HouseRules& rules, const City& city) {
  Json levels;
  for (const Building building : every<Building>()) {
    Json& next = levels[name_of(building)];
    if (city.buildings[building] >= rules.top_levels[building]) continue;
    next["level"] = city.buildings[building] + 1;
    next["needs"] = city.need_for_next(building);
  }
  return levels;
}

// In the lobby, the field as the start would lay it.
Field field_of(const State& state) {
  return state.phase == Phase::lobby ? Field(state.prop_counts()) : state.field;
}

Json id_or_null(const HeroId& id) {
  return id.empty() ? Json() : Json(id);
}

}  // namespace

Json render_city(const State& state, CityId id, Sight sight) {
  const City& city = state.cities[id];
  Json json;
  json["owner"] = city.owner;
  if (sight != Sight::inside) return json;
  const Hero* defender = state.entrenched_in(id);
  json["store"] = city.store;
  json["buildings"] = city.buildings;
  json["next"] = next_levels(state.rules(), city);
  json["defender"] = defender != nullptr ? Json(defender->id) : Json();
  json["guarded"] = state.defender_of(id) != nullptr;
  json["workers"] = Json::array();
  for (const Hero& hero : state.heroes) {
    if (hero.works_in(id)) json["workers"].push_back(hero.id);
  }
  return json;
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

Json render_skills() {
  Json skills;
  for (const Skill skill : every<Skill>()) {
    skills[name_of(skill)] = {{"side", side_of(skill)}, {"used", contains(used_skills, skill)}};
  }
  return skills;
}

}  // namespace heraldo::heroes
