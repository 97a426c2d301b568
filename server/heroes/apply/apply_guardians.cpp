#include "heroes/apply/state_editor.hpp"

namespace heraldo::heroes {

void apply(StateEditor& game, const GuardianAdded& event) {
  // One that was removed is kept only for the sake of its battles.
  Guardian added(event.plan);
  std::vector<Guardian>& guardians = game.state.guardians;
  if (const Guardian* namesake = game.state.find_guardian(event.plan.guardian))
    added.battle = namesake->battle;
  std::erase_if(guardians, [&](const Guardian& each) {
    return each.id == added.id || (each.is_removed() && !each.battle);
  });
  guardians.push_back(std::move(added));
}

void apply(StateEditor& game, const GuardianChanged& event) {
  Guardian& guardian = game.state.guardian(event.plan.guardian);
  guardian.plan = event.plan;
  guardian.muster();
}

void apply(StateEditor& game, const GuardianRemoved& event) {
  Guardian& guardian = game.state.guardian(event.guardian);
  guardian.status = Status::removed;
  guardian.timers.clear();
}

void apply(StateEditor& game, const GuardianFell& event) {
  Guardian& guardian = game.state.guardian(event.guardian);
  guardian.status = event.until_ms ? Status::respawning : Status::defeated;
  guardian.in_battle = false;
  if (event.until_ms) game.set_timer(guardian, TimerKind::respawn, *event.until_ms);
}

void apply(StateEditor& game, const GuardianReturned& event) {
  Guardian& guardian = game.state.guardian(event.guardian);
  guardian.status = Status::active;
  guardian.timers.clear();
}

void apply(StateEditor& game, const PrizeTaken& event) {
  Hero& hero = game.state.hero(event.hero);
  if (!game.state.rules().loose_resources) hero.resources.raw += event.resources;
  for (const int number : event.artifacts) {
    game.state.field.artifacts.take(number);
    hero.artifacts.push_back(number);
  }
  game.battle_of(event.hero).loot = Loot{event.resources, size_of(event.artifacts)};
}

}  // namespace heraldo::heroes
