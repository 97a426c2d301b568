#include "heroes/view/parts.hpp"

#include <set>

#include "heroes/rules/steps.hpp"
#include "heroes/view/render.hpp"
#include "heroes/view/sections.hpp"

namespace heraldo::heroes {
namespace {

std::optional<Side> side_of_viewer(const State& state, const Viewer& viewer) {
  if (viewer.kind == Viewer::Kind::side) return from_word<Side>(viewer.id);
  const Hero* hero = viewer.kind == Viewer::Kind::seat ? state.find_hero(viewer.id) : nullptr;
  // Whoever was removed from the game is told no more of its secrets.
  return hero != nullptr && hero->status != Status::removed ? hero->side : std::nullopt;
}

// Both sides' secrets, but nothing of what lies in the field, even after the end.
Sight marshals_sight(Section section) {
  switch (section) {
    case Section::winner:
    case Section::ending:
    case Section::victory_pending:
    case Section::ends_at_ms:
    case Section::icons:
    case Section::rules:
    case Section::skills:
    case Section::props:
    case Section::guardians:
    case Section::heroes:
    case Section::cities:
    case Section::claims:
    case Section::last_battle:
    case Section::timers:
    case Section::battles:
      return Sight::inside;
    default:
      return Sight::none;
  }
}

// Without `targets`, which would grow with the square of the heroes.
void write_all_options(JsonWriter& out, const State& state, const Hero& hero) {
  out.object([&] {
    write_options(out.key("hero"), state, hero, "hero");
    for (const CityId city : every<CityId>())
      write_options(out.key(word_of(city)), state, hero, word_of(city));
  });
}

Json render_own_battle(const State& state, const Hero& hero) {
  return hero.battle ? render_battle(state, *hero.battle, hero.id) : Json();
}

}  // namespace

std::vector<Part> parts_for_marshals(const std::vector<Part>& parts) {
  std::set<std::pair<Section, HeroId>> wanted;
  for (const Part& part : parts) {
    if (part.section == word_of(Section::battle)) wanted.emplace(Section::hero_battle, part.owner);
    if (part.section == word_of(Section::can) && part.key != "targets") {
      wanted.emplace(Section::hero_can, part.owner);
    }
  }
  std::vector<Part> theirs;
  theirs.reserve(wanted.size());
  for (const auto& [section, hero] : wanted)
    theirs.push_back({name_of(section), hero, SeatId(every_marshal)});
  return theirs;
}

Sight sight_of_part(const State& state, const Part& part, const Viewer& viewer) {
  if (part.section == word_of(Section::proclamations)) {
    return state.proclaimed.empty() ? Sight::none : Sight::inside;
  }
  if (part.section == word_of(Section::agenda) && state.proclaimed.empty() && state.planned.empty()) {
    return Sight::none;
  }
  if (part.section == word_of(Section::icons) && render_icons(state).empty()) return Sight::none;
  if (viewer.kind == Viewer::Kind::referee) return Sight::inside;
  if (viewer.kind == Viewer::Kind::marshal) return marshals_sight(from_word<Section>(part.section).value());
  const bool revealed = state.phase == Phase::ended;
  const auto of_side = [&](std::optional<Side> side) {
    return revealed || (side && side == side_of_viewer(state, viewer)) ? Sight::inside : Sight::outside;
  };
  switch (from_word<Section>(part.section).value()) {
    case Section::winner:
    case Section::ending:
    case Section::victory_pending:
    case Section::ends_at_ms:
    case Section::icons:
    case Section::rules:
    case Section::skills:
    case Section::props:
    case Section::guardians:
      return Sight::inside;
    case Section::heroes:
      if (viewer.kind == Viewer::Kind::seat && viewer.id == part.key) return Sight::inside;
      return of_side(state.hero(part.key).side);
    case Section::cities:
      return of_side(state.cities[from_word<CityId>(part.key).value()].owner);
    case Section::fight_cards:
      return viewer.kind == Viewer::Kind::seat && viewer.id == part.key ? Sight::inside : Sight::none;
    case Section::mines:
    case Section::field:
      return revealed ? Sight::inside : Sight::none;
    default:
      return Sight::none;
  }
}

void write_part(JsonWriter& out, const State& state, const Part& part, Sight sight) {
  const bool ended = state.phase == Phase::ended;
  const bool pending = state.result && !ended;
  const auto owner = [&]() -> const Hero& { return state.hero(part.owner); };
  switch (from_word<Section>(part.section).value()) {
    case Section::winner:
      return out.value(ended ? Json(state.result.value().winner) : Json());
    case Section::ending:
      return out.value(ended ? Json(state.result.value().ending) : Json());
    case Section::victory_pending:
      return out.value(pending);
    case Section::pending_winner:
      return out.value(pending ? Json(leader(state)) : Json());
    case Section::ends_at_ms:
      return out.value(state.time_limit ? Json(state.time_limit->until) : Json());
    case Section::icons:
      return out.value(render_icons(state));
    case Section::rules:
      // A tree sorts its keys, and the referee's form shows them in that order.
      return out.value(Json(state.rules()));
    case Section::skills:
      return out.value(render_skills(state.rules()));
    case Section::props:
      return out.value(state.prop_counts());
    case Section::heroes:
      return write_hero(out, state, state.hero(part.key), sight);
    case Section::cities:
      return write_city(out, state, from_word<CityId>(part.key).value(), sight);
    case Section::can:
      return write_options(out, state, owner(), part.key);
    case Section::battle:
      return out.value(render_own_battle(state, owner()));
    case Section::hero_can:
      return write_all_options(out, state, state.hero(part.key));
    case Section::hero_battle:
      return out.value(render_own_battle(state, state.hero(part.key)));
    case Section::news:
      return write_news(out, owner());
    case Section::reports:
      return out.value(owner().reports);
    case Section::fight_cards:
      return out.value(render_fight_card(state, state.hero(part.key)));
    case Section::guardians:
      return out.value(render_guardians(state));
    case Section::mines:
      return out.value(render_mines(state));
    case Section::field:
      return out.value(render_field(state));
    case Section::last_battle:
      return out.value(
          render_verdict((part.owner.empty() ? state.last_verdict : owner().last_verdict).get()));
    case Section::proclamations:
      return out.value(render_proclamations(state));
    case Section::agenda:
      return out.value(render_agenda(state));
    case Section::claims:
      return out.value(render_claims(state, part.owner));
    case Section::timers:
      return out.value(render_timers(state));
    case Section::battles:
      return out.value(render_battles_under_way(state));
  }
}

}  // namespace heraldo::heroes
