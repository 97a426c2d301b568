#include "heroes/rules/battle_steps.hpp"
#include "heroes/rules/steps.hpp"

namespace heraldo::heroes {
namespace {

void lose_troops(Play& play, const Hero& loser) {
  const std::vector<Tier> tiers = tiers_in(loser.army);
  if (loser.knows("tactics"_skill) && !tiers.empty() && roll_for_skill(play, loser, "tactics"_skill)) {
    Troops lowest;
    lowest[tiers.front()] = loser.army[tiers.front()];
    return play.emit(TroopsLost{loser.id, lowest, false});
  }
  play.emit(TroopsLost{loser.id, loser.army, true});
}

Looted loot(const HouseRules& rules, const Hero& winner, const Hero& loser,
            const std::vector<int>& artifacts) {
  // The winner of a fight in the field may be out of play by the time that it is reported.
  const bool takes = winner.is_active() && !winner.is_guardian;
  const Resources taken = loser.resources.first(takes ? winner.room_for_resources(rules) : 0);
  const auto carried_end =
      artifacts.begin() + std::min(size_of(artifacts), takes ? winner.room_for_artifacts(rules) : 0);
  return {.hero = winner.id,
          .target = loser.id,
          .resources = taken,
          .artifacts = {artifacts.begin(), carried_end},
          .resources_lost = loser.resources.total() - taken.total(),
          .artifacts_dropped = {carried_end, artifacts.end()}};
}

void roll_for_the_dead(Play& play, const Hero& winner, const HeroId& loser) {
  const Troops fallen = winner.battle->fighter(loser).lost;
  for (const Tier tier : tiers_in(fallen)) {
    roll_for_skill(play, winner, "necromancy"_skill, tier, fallen[tier]);
  }
}

int units_raised(const Battle& battle) {
  int units = 0;
  for (const SkillRoll& check : battle.checks) {
    if (check.skill == "necromancy"_skill && check.success) units += check.units;
  }
  return units;
}

void strike_down(Play& play, const Hero& winner, const Hero& loser, Decision how) {
  play.emit(BattleDecided{winner.id, loser.id, how});
  if (loser.is_guardian) {
    overcome_guardian(play, winner, play.state().guardian(key_of_guardian(loser.id)).plan);
    return gain_level(play, winner);
  }
  lose_troops(play, loser);
  play.emit(loot(play.rules(), winner, loser, loser.artifacts));
  // Only the referee's ruling on a claim finds a loser who is on its way back already, or on the bench.
  if (loser.is_active() || loser.status == Status::frozen || loser.status == Status::fled) {
    leave_play(play, loser, Status::defeated);
  } else {
    play.emit(BattleEnded{loser.id});
  }
  if (!winner.is_guardian) gain_level(play, winner);
}

// The regiments of which the winner must give up one.
std::vector<Tier> tiers_at_stake(const Hero& winner) {
  return winner.knows("first_aid"_skill) ? std::vector<Tier>() : tiers_in(winner.army);
}

}  // namespace

void give_verdict(Play& play, const Hero& winner, const Hero& loser, Decision how) {
  strike_down(play, winner, loser, how);
  if (winner.is_guardian) return play.emit(BattleEnded{winner.id});
  const std::optional<CityId> city = winner.battle->city;
  if (city && winner.battle->attacker.hero == winner.id) {
    take_city(play, winner, *city);
    if (play.state().result) return play.emit(BattleEnded{winner.id});
  }

  // A guardian loses no troops, so it leaves none to raise.
  if (winner.knows("necromancy"_skill) && !loser.is_guardian) roll_for_the_dead(play, winner, loser.id);
  const std::vector<Tier> tiers = tiers_at_stake(winner);
  if (tiers.empty()) return after_sacrifice_question(play, winner, std::nullopt);
  if (tiers.size() == 1) return after_sacrifice_question(play, winner, tiers.front());
  ask(play, winner, QuestionKind::sacrifice, tiers, {tiers.front()});
}

void give_field_verdict(Play& play, const Hero& winner, const Hero& loser, std::optional<Tier> tier) {
  play.emit(FightConceded{loser.id, winner.id});
  strike_down(play, winner, loser, Decision::conceded);
  if (!winner.is_active()) return play.emit(BattleEnded{winner.id});

  if (winner.knows("necromancy"_skill)) roll_for_the_dead(play, winner, loser.id);
  const std::vector<Tier> tiers = tiers_at_stake(winner);
  if (tiers.empty()) return after_sacrifice_question(play, winner, std::nullopt);
  after_sacrifice_question(play, winner, tier && contains(tiers, *tier) ? *tier : tiers.front());
}

void after_sacrifice_question(Play& play, const Hero& winner, std::optional<Tier> tier) {
  if (tier) play.emit(RegimentSacrificed{winner.id, *tier, winner.army[*tier]});
  const int raised = units_raised(*winner.battle);
  if (raised > 0 && winner.has_room_for_regiment(play.rules(), Force::army, 1)) {
    play.emit(DeadRaised{winner.id, raised});
  }
  play.emit(BattleEnded{winner.id});
}

void flee(Play& play, const Hero& defender, const Hero& attacker) {
  play.emit(BattleDecided{attacker.id, defender.id, Decision::flight});
  play.emit(TroopsLost{defender.id, defender.army, true});
  play.emit(loot(play.rules(), attacker, defender, {}));
  leave_play(play, defender, Status::fled);
  play.emit(BattleEnded{attacker.id});
}

void take_city(Play& play, const Hero& hero, CityId city) {
  play.emit(CityStormed{hero.id, city});
  hand_over_city(play, city, hero.side.value());
  if (const auto side = conqueror(play.state())) claim_victory(play, {winner_for(*side), Ending::conquest});
}

}  // namespace heraldo::heroes
