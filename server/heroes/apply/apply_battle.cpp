#include <stdexcept>
#include <utility>

#include "heroes/apply/state_editor.hpp"

namespace heraldo::heroes {

Battle& StateEditor::battle_of(const HeroId& id) {
  Hero& hero = state.hero(id);
  if (!hero.battle) throw std::logic_error(id + " has fought no battle");
  const auto copy = std::make_shared<Battle>(*hero.battle);
  // A loser may be in its next battle while the winner of this one still thinks.
  Hero& rival = state.hero(copy->rival(id).hero);
  if (rival.battle == hero.battle) rival.battle = copy;
  hero.battle = copy;
  return *copy;
}

void apply(StateEditor& game, const BattleBegan& event) {
  Hero& attacker = game.state.hero(event.hero);
  Hero& defender = game.state.hero(event.target);
  Battle battle{game.moment.ref, game.moment.time, event.city, {attacker.id, attacker.army}, {defender.id}};
  if (defender.is_guardian) {
    Guardian& guardian = game.state.guardian(key_of_guardian(defender.id));
    guardian.muster();
    battle.guardian_name = guardian.plan.name;
  }
  battle.defender.army = defender.army;
  attacker.battle = defender.battle = std::make_shared<const Battle>(std::move(battle));
  attacker.in_battle = defender.in_battle = true;
  if (event.city) game.hero_at(event.hero, *event.city);
}

void apply(StateEditor& game, const QuestionAsked& event) {
  game.battle_of(event.hero).fighter(event.hero).question = event.question;
  game.set_timer(game.state.hero(event.hero), TimerKind::question, event.until_ms);
}

void apply(StateEditor& game, const QuestionClosed& event) {
  game.battle_of(event.hero).fighter(event.hero).question.reset();
  clear_timer(game.state.hero(event.hero), TimerKind::question);
}

void apply(StateEditor& game, const DeployChosen& event) {
  game.battle_of(event.hero).fighter(event.hero).deploying = event.tiers;
}

void apply(StateEditor& game, const Deployed& event) {
  for (const Tier tier : event.tiers) apply(game, RegimentMoved{event.hero, tier, Force::army});
  game.battle_of(event.hero).fighter(event.hero).army = game.state.hero(event.hero).army;
}

void apply(StateEditor& game, const SkillRolled& event) {
  game.battle_of(event.hero).checks.push_back(event);
}

void apply(StateEditor& game, const Terrified& event) {
  game.battle_of(event.hero).fighter(event.hero).terrified = event.tier;
}

void apply(StateEditor& game, const BonusesCounted& event) {
  game.battle_of(event.hero).fighter(event.hero).bonuses = event.bonuses;
}

void apply(StateEditor& game, const DieRolled& event) {
  Battle& battle = game.battle_of(event.hero);
  const bool opens_a_round = event.hero == battle.attacker.hero && !event.reroll;
  if (opens_a_round) battle.defender.face.reset();
  Fighter& fighter = battle.fighter(event.hero);
  fighter.face = event.face;
  fighter.rerolled = fighter.rerolled || event.reroll;
  battle.rolls.push_back(event);
}

void apply(StateEditor& game, const BattleDecided& event) {
  Battle& battle = game.battle_of(event.hero);
  battle.winner = event.hero;
  battle.how = event.how;
  if (event.how == Decision::flight) return;
  Hero& winner = game.state.hero(event.hero);
  game.state.last_verdict = winner.last_verdict = game.state.hero(event.target).last_verdict = winner.battle;
}

void apply(StateEditor& game, const TroopsLost& event) {
  Hero& hero = game.state.hero(event.hero);
  Fighter& fighter = game.battle_of(event.hero).fighter(event.hero);
  for (const Tier tier : all_tiers) {
    hero.army[tier] -= event.army[tier];
    fighter.lost[tier] += event.army[tier];
  }
  if (event.reserve) fighter.lost_reserve = std::exchange(hero.reserve, {});
}

void apply(StateEditor& game, const Looted& event) {
  Hero& loser = game.state.hero(event.target);
  loser.resources = {};
  game.state.hero(event.hero).resources += event.resources;
  for (const int number : event.artifacts) apply(game, ArtifactGiven{event.target, event.hero, number});
  for (const int number : event.artifacts_dropped) {
    std::erase(loser.artifacts, number);
    game.state.field.artifacts.put_back(number);
  }
  game.battle_of(event.hero).loot = Loot{event.resources.total(), size_of(event.artifacts),
                                         event.resources_lost, size_of(event.artifacts_dropped)};
}

void apply(StateEditor& game, const RegimentSacrificed& event) {
  game.state.hero(event.hero).army[event.tier] -= event.units;
  game.battle_of(event.hero).sacrifice = Sacrifice{event.tier, event.units};
}

void apply(StateEditor& game, const DeadRaised& event) {
  game.state.hero(event.hero).army[1] += event.units;
  game.battle_of(event.hero).raised = event.units;
}

void apply(StateEditor& game, const BattleCalledOff& event) {
  game.battle_of(event.hero).how = Decision::called_off;
  apply(game, BattleEnded{event.hero});
  game.state.hero(event.target).in_battle = false;
}

void apply(StateEditor& game, const BattleEnded& event) {
  game.battle_of(event.hero).over = true;
  game.state.hero(event.hero).in_battle = false;
}

}  // namespace heraldo::heroes
