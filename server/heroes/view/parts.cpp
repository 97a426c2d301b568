#include "heroes/view/parts.hpp"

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

}  // namespace

Sight sight_of_part(const State& state, const Part& part, const Viewer& viewer) {
  if (viewer.kind == Viewer::Kind::referee) return Sight::inside;
  const bool revealed = state.phase == Phase::ended;
  const auto of_side = [&](std::optional<Side> side) {
    return revealed || (side && side == side_of_viewer(state, viewer)) ? Sight::inside : Sight::outside;
  };
  switch (from_word<Section>(part.section).value()) {
    case Section::winner:
    case Section::ending:
    case Section::victory_pending:
    case Section::ends_at_ms:
    case Section::rules:
    case Section::skills:
    case Section::props:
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
    case Section::rules:
      // A tree sorts its keys, and the referee's form shows them in that order.
      return out.value(Json(state.rules()));
    case Section::skills:
      return out.value(render_skills());
    case Section::props:
      return out.value(state.prop_counts());
    case Section::heroes:
      return write_hero(out, state, state.hero(part.key), sight);
    case Section::cities:
      return write_city(out, state, from_word<CityId>(part.key).value(), sight);
    case Section::can:
      return write_options(out, state, owner(), part.key);
    case Section::battle:
      return out.value(owner().battle ? render_battle(state, *owner().battle, part.owner) : Json());
    case Section::news:
      return write_news(out, owner());
    case Section::reports:
      return out.value(owner().reports);
    case Section::fight_cards:
      return out.value(render_fight_card(state, state.hero(part.key)));
    case Section::mines:
      return out.value(render_mines(state));
    case Section::field:
      return out.value(render_field(state));
    case Section::last_battle:
      return out.value(
          render_verdict((part.owner.empty() ? state.last_verdict : owner().last_verdict).get()));
    case Section::claims:
      return out.value(render_claims(state, part.owner));
    case Section::timers:
      return out.value(render_timers(state));
    case Section::battles:
      return out.value(render_battles_under_way(state));
  }
}

}  // namespace heraldo::heroes
