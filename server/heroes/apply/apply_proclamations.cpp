#include "heroes/apply/state_editor.hpp"

namespace heraldo::heroes {
namespace {

Timer proclamations_timer(StateEditor& game, const std::string& id, GameTime until) {
  Timer timer = game.new_timer(TimerKind::proclamation, "", until);
  timer.other = id;
  return timer;
}

void drop_plan(State& state, const std::string& id) {
  std::erase_if(state.planned, [&](const Proclamation& each) { return each.id == id; });
}

}  // namespace

void apply(StateEditor& game, const ProclamationPlanned& event) {
  drop_plan(game.state, event.proclamation);
  Proclamation plan{.id = event.proclamation,
                    .fields = std::make_shared<const ProclamationFields>(event.fields),
                    .since = event.at_ms,
                    .timer = proclamations_timer(game, event.proclamation, event.at_ms)};
  if (event.fields.seconds) plan.until = event.at_ms + *event.fields.seconds;
  auto& planned = game.state.planned;
  const auto place = std::ranges::upper_bound(planned, event.at_ms, {}, &Proclamation::since);
  planned.insert(place, std::move(plan));
}

void apply(StateEditor& game, const ProclamationCancelled& event) {
  drop_plan(game.state, event.proclamation);
}

void apply(StateEditor& game, const Proclaimed& event) {
  drop_plan(game.state, event.proclamation);
  Proclamation begun{.id = event.proclamation,
                     .fields = std::make_shared<const ProclamationFields>(event.fields),
                     .since = game.moment.time,
                     .until = event.until_ms};
  if (event.until_ms) begun.timer = proclamations_timer(game, event.proclamation, *event.until_ms);
  game.state.proclaimed.push_back(std::move(begun));
}

void apply(StateEditor& game, const ProclamationEnded& event) {
  for (Proclamation& each : game.state.proclaimed) {
    if (each.id != event.proclamation) continue;
    each.until = game.moment.time;
    each.timer.reset();
  }
}

}  // namespace heraldo::heroes
