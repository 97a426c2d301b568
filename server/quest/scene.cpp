#include "quest/scene.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace heraldo::quest {

void Scene::emit(Event event) {
  apply_event(state_, event, moment_.ref);
  events_.push_back(std::move(event));
}

void Scene::ask(QuestionKind kind, const std::vector<SeatId>& heroes) {
  emit(Asked{{.id = moment_.ref + "." + std::to_string(state_.serial.next(moment_.ref)),
              .kind = kind,
              .asked = heroes,
              .waiting = heroes,
              .since_ms = moment_.time,
              .until_ms = moment_.time + patience(kind, heroes)}});
}

GameTime Scene::patience(QuestionKind kind, const std::vector<SeatId>& heroes) const {
  const HouseRules& rules = state_.rules;
  const GameTime usual =
      kind == QuestionKind::move || kind == QuestionKind::cards ? rules.turn : rules.question;
  const auto is_away = [&](const SeatId& hero) { return table().player(hero).away; };
  return std::all_of(heroes.begin(), heroes.end(), is_away) ? std::min(usual, rules.away) : usual;
}

int Scene::roll(std::string_view purpose) {
  const int face = dice_.roll({purpose, state_.serial.next(moment_.ref), die_sides});
  emit(Rolled{face});
  return face;
}

int Scene::measure(const Steps& steps, std::string_view purpose) {
  return steps.die ? roll(purpose) : steps.most;
}

CardId Scene::pick(const Cards& pile, std::string_view purpose) {
  return pile.at(dice_.roll({purpose, state_.serial.next(moment_.ref), size_of(pile)}) - 1);
}

}  // namespace heraldo::quest
