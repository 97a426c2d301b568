#include <utility>

#include "heroes/apply/applier.hpp"

namespace heraldo::heroes {

void Applier::operator()(const ResourceTaken& event) {
  Hero& hero = state_.hero(event.hero);
  hero.last_place = Prop{PropKind::mine, event.mine};
  if (state_.rules().loose_resources) return;
  --state_.field.mines.at(event.mine - 1);
  ++hero.resources.raw;
}

void Applier::operator()(const ArtifactTaken& event) {
  state_.field.artifacts.take(event.number);
  state_.hero(event.hero).artifacts.push_back(event.number);
}

void Applier::operator()(const StarTaken& event) {
  state_.field.stars.take(event.number);
  state_.hero(event.hero).star = event.number;
}

void Applier::operator()(const LevelGained& event) {
  state_.hero(event.hero).level = event.level;
}

void Applier::operator()(const SkillLearnt& event) {
  state_.hero(event.hero).skills.push_back(event.skill);
}

void Applier::operator()(const RegimentMoved& event) {
  Hero& hero = state_.hero(event.hero);
  hero.troops(event.to)[event.tier] += std::exchange(hero.troops(other_than(event.to))[event.tier], 0);
}

void Applier::operator()(const ResourceGiven& event) {
  --state_.hero(event.hero).resources[event.kind];
  ++state_.hero(event.target).resources[event.kind];
}

void Applier::operator()(const ArtifactGiven& event) {
  std::erase(state_.hero(event.hero).artifacts, event.number);
  state_.hero(event.target).artifacts.push_back(event.number);
}

void Applier::operator()(const RegimentGiven& event) {
  state_.hero(event.hero).troops(event.from)[event.tier] -= event.units;
  state_.hero(event.target).army[event.tier] += event.units;
}

void Applier::operator()(const LeftPlay& event) {
  Hero& hero = state_.hero(event.hero);
  hero.status = event.status;
  hero.in_battle = false;
  hero.visit.reset();
  if (event.status == Status::defeated) hero.pacified = false;
  for (const TimerKind kind : {TimerKind::respawn, TimerKind::thaw, TimerKind::grace, TimerKind::visit}) {
    clear_timer(hero, kind);
  }
}

void Applier::operator()(const BackInPlay& event) {
  Hero& hero = state_.hero(event.hero);
  hero.status = Status::active;
  clear_timer(hero, TimerKind::respawn);
  clear_timer(hero, TimerKind::thaw);
}

void Applier::operator()(const GraceBegan& event) {
  set_timer(state_.hero(event.hero), TimerKind::grace, event.until_ms);
}

void Applier::operator()(const GraceEnded& event) {
  clear_timer(state_.hero(event.hero), TimerKind::grace);
}

}  // namespace heraldo::heroes
