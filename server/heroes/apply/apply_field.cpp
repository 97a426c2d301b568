#include <utility>

#include "heroes/apply/state_editor.hpp"

namespace heraldo::heroes {

void apply(StateEditor& game, const ResourceTaken& event) {
  Hero& hero = game.state.hero(event.hero);
  hero.last_place = Prop{PropKind::mine, event.mine};
  if (game.state.rules().loose_resources) return;
  --game.state.field.mines.at(event.mine - 1);
  ++hero.resources.raw;
}

void apply(StateEditor& game, const ArtifactTaken& event) {
  game.state.field.artifacts.take(event.number);
  game.state.hero(event.hero).artifacts.push_back(event.number);
}

void apply(StateEditor& game, const StarTaken& event) {
  game.state.field.stars.take(event.number);
  game.state.hero(event.hero).star = event.number;
}

void apply(StateEditor& game, const LevelGained& event) {
  game.state.hero(event.hero).level = event.level;
}

void apply(StateEditor& game, const SkillLearnt& event) {
  game.state.hero(event.hero).skills.push_back(event.skill);
}

void apply(StateEditor& game, const RegimentMoved& event) {
  Hero& hero = game.state.hero(event.hero);
  hero.troops(event.to)[event.tier] += std::exchange(hero.troops(other_than(event.to))[event.tier], 0);
}

void apply(StateEditor& game, const ResourceGiven& event) {
  --game.state.hero(event.hero).resources[event.kind];
  ++game.state.hero(event.target).resources[event.kind];
}

void apply(StateEditor& game, const ArtifactGiven& event) {
  std::erase(game.state.hero(event.hero).artifacts, event.number);
  game.state.hero(event.target).artifacts.push_back(event.number);
}

void apply(StateEditor& game, const RegimentGiven& event) {
  game.state.hero(event.hero).troops(event.from)[event.tier] -= event.units;
  game.state.hero(event.target).army[event.tier] += event.units;
}

void apply(StateEditor& game, const LeftPlay& event) {
  Hero& hero = game.state.hero(event.hero);
  hero.status = event.status;
  hero.in_battle = false;
  hero.visit.reset();
  if (event.status == Status::defeated) hero.pacified = false;
  for (const TimerKind kind : {TimerKind::respawn, TimerKind::thaw, TimerKind::grace, TimerKind::visit}) {
    clear_timer(hero, kind);
  }
}

void apply(StateEditor& game, const BackInPlay& event) {
  Hero& hero = game.state.hero(event.hero);
  hero.status = Status::active;
  clear_timer(hero, TimerKind::respawn);
  clear_timer(hero, TimerKind::thaw);
  for (Concession& concession : hero.concessions) {
    if (!concession.back_at) concession.back_at = game.moment.time;
  }
}

void apply(StateEditor& game, const GraceBegan& event) {
  game.set_timer(game.state.hero(event.hero), TimerKind::grace, event.until_ms);
}

void apply(StateEditor& game, const GraceEnded& event) {
  clear_timer(game.state.hero(event.hero), TimerKind::grace);
}

}  // namespace heraldo::heroes
