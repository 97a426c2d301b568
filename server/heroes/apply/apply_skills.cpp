#include "heroes/apply/state_editor.hpp"

namespace heraldo::heroes {

void apply(StateEditor& game, const Robbed& event) {
  if (event.number) apply(game, ArtifactGiven{event.target, event.hero, *event.number});
  if (event.kind) apply(game, ResourceGiven{event.target, event.hero, *event.kind});
}

void apply(StateEditor& game, const Spied& event) {
  auto& reports = game.state.hero(event.hero).reports;
  std::erase_if(reports, [&](const SpyReport& report) { return report.target == event.target; });
  reports.push_back({event.target, game.moment.time, event.army, event.reserve});
}

// Its truce is an event of its own.
void apply(StateEditor& /*game*/, const Shadowed& /*event*/) {}

void apply(StateEditor& game, const Frozen& event) {
  Hero& target = game.state.hero(event.target);
  target.status = Status::frozen;
  game.set_timer(target, TimerKind::thaw, event.until_ms);
}

void apply(StateEditor& game, const Parleyed& event) {
  if (event.won) game.state.hero(event.target).pacified = true;
}

void apply(StateEditor& game, const PeaceEnded& event) {
  game.state.hero(event.hero).pacified = false;
}

void apply(StateEditor& game, const TruceBegan& event) {
  Timer truce = game.new_timer(TimerKind::truce, event.hero, event.until_ms);
  truce.other = event.target;
  game.state.hero(event.hero).timers.push_back(truce);
  game.state.hero(event.target).timers.push_back(truce);
}

void apply(StateEditor& game, const TruceEnded& event) {
  const auto is_this_truce = [&](const Timer& timer) {
    return timer.kind == TimerKind::truce && timer.hero == event.hero && timer.other == event.target;
  };
  std::erase_if(game.state.hero(event.hero).timers, is_this_truce);
  std::erase_if(game.state.hero(event.target).timers, is_this_truce);
}

void apply(StateEditor& game, const CooldownBegan& event) {
  Timer cooldown = game.new_timer(TimerKind::cooldown, event.hero, event.until_ms);
  cooldown.skill = event.skill;
  game.state.hero(event.hero).timers.push_back(cooldown);
}

void apply(StateEditor& game, const CooldownEnded& event) {
  std::erase_if(game.state.hero(event.hero).timers,
                [&](const Timer& timer) { return timer.skill == event.skill; });
}

}  // namespace heraldo::heroes
