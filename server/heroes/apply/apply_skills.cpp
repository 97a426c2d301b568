#include "heroes/apply/applier.hpp"

namespace heraldo::heroes {

void Applier::operator()(const Robbed& event) {
  if (event.number) (*this)(ArtifactGiven{event.target, event.hero, *event.number});
  if (event.kind) (*this)(ResourceGiven{event.target, event.hero, *event.kind});
}

void Applier::operator()(const Spied& event) {
  auto& reports = state_.hero(event.hero).reports;
  std::erase_if(reports, [&](const SpyReport& report) { return report.target == event.target; });
  reports.push_back({event.target, moment_.time, event.army, event.reserve});
}

// Its truce is an event of its own.
void Applier::operator()(const Shadowed& /*event*/) {}

void Applier::operator()(const Frozen& event) {
  Hero& target = state_.hero(event.target);
  target.status = Status::frozen;
  set_timer(target, TimerKind::thaw, event.until_ms);
}

void Applier::operator()(const Parleyed& event) {
  if (event.won) state_.hero(event.target).pacified = true;
}

void Applier::operator()(const PeaceEnded& event) {
  state_.hero(event.hero).pacified = false;
}

void Applier::operator()(const TruceBegan& event) {
  Timer truce = new_timer(TimerKind::truce, event.hero, event.until_ms);
  truce.other = event.target;
  state_.hero(event.hero).timers.push_back(truce);
  state_.hero(event.target).timers.push_back(truce);
}

void Applier::operator()(const TruceEnded& event) {
  const auto is_this_truce = [&](const Timer& timer) {
    return timer.hero == event.hero && timer.other == event.target;
  };
  std::erase_if(state_.hero(event.hero).timers, is_this_truce);
  std::erase_if(state_.hero(event.target).timers, is_this_truce);
}

void Applier::operator()(const CooldownBegan& event) {
  Timer cooldown = new_timer(TimerKind::cooldown, event.hero, event.until_ms);
  cooldown.skill = event.skill;
  state_.hero(event.hero).timers.push_back(cooldown);
}

void Applier::operator()(const CooldownEnded& event) {
  std::erase_if(state_.hero(event.hero).timers,
                [&](const Timer& timer) { return timer.skill == event.skill; });
}

}  // namespace heraldo::heroes
