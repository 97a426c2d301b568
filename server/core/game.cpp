#include "core/game.hpp"

#include "core/bad_input.hpp"

namespace heraldo {

Json Game::render(const Part& part, Sight sight) const {
  JsonWriter out;
  write(out, part, sight);
  return Json::parse(out.finish());
}

void Ruleset::require_bots() const {
  if (!make_bot) throw BadInput("the ruleset " + name + " has no bots");
}

void Ruleset::require_simulator() const {
  if (!simulator) throw BadInput("the ruleset " + name + " has no simulator");
}

Json describe_no_house_rules() {
  return {{"defaults", Json::object()}, {"presets", Json::object()}, {"ranges", Json::object()}};
}

Sight sight_of(const Game& game, const Part& part, const Viewer& viewer) {
  if (part.owner.empty()) return game.sight(part, viewer);
  if (viewer.kind == Viewer::Kind::marshal) {
    return part.owner == every_marshal || part.owner == viewer.id ? Sight::inside : Sight::none;
  }
  return viewer.kind == Viewer::Kind::seat && viewer.id == part.owner ? Sight::inside : Sight::none;
}

Json& place_of(Json& view, const Part& part) {
  return part.key.empty() ? view[part.section] : view[part.section][part.key];
}

Json view_of(const Game& game, const Viewer& viewer, GameTime now) {
  Json view{{"phase", game.phase()}, {"time_ms", now}, {seats_section, Json::object()}};
  for (const Part& part : game.parts(nullptr)) {
    const Sight sight = sight_of(game, part, viewer);
    if (sight != Sight::none) place_of(view, part) = game.render(part, sight);
  }
  return view;
}

}  // namespace heraldo
