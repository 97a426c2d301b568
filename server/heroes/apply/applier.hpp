#pragma once

#include "heroes/apply/apply.hpp"

namespace heraldo::heroes {

// What each event does. The definitions are in one file for each family of events.
class Applier {
 public:
  Applier(State& state, const Moment& moment) : state_(state), moment_(moment) {}

  void operator()(const RulesSet& event);
  void operator()(const Joined& event);
  void operator()(const SidesDealt& event);
  void operator()(const PropsLaid& event);
  void operator()(const Started& event);
  void operator()(const Paused& event);
  void operator()(const Resumed& event);
  void operator()(const TimeLimitSet& event);
  void operator()(const VictoryClaimed& event);
  void operator()(const VictoryWithdrawn& event);
  void operator()(const Ended& event);
  void operator()(const HeroCorrected& event);
  void operator()(const CityCorrected& event);
  void operator()(const MineRefilled& event);
  void operator()(const TimerMoved& event);
  void operator()(const SideChanged& event);
  void operator()(const PropRetired& event);

  void operator()(const ResourceTaken& event);
  void operator()(const ArtifactTaken& event);
  void operator()(const StarTaken& event);
  void operator()(const LevelGained& event);
  void operator()(const SkillLearnt& event);
  void operator()(const RegimentMoved& event);
  void operator()(const ResourceGiven& event);
  void operator()(const ArtifactGiven& event);
  void operator()(const RegimentGiven& event);
  void operator()(const LeftPlay& event);
  void operator()(const BackInPlay& event);
  void operator()(const GraceBegan& event);
  void operator()(const GraceEnded& event);

  void operator()(const Paid& event);
  void operator()(const Recruited& event);
  void operator()(const MachineBought& event);
  void operator()(const WorkBegan& event);
  void operator()(const WorkFinished& event);
  void operator()(const WorkLost& event);
  void operator()(const Deposited& event);
  void operator()(const Withdrew& event);
  void operator()(const Entrenched& event);
  void operator()(const TrenchLeft& event);
  void operator()(const VisitBegan& event);
  void operator()(const VisitEnded& event);
  void operator()(const RespawnBegan& event);
  void operator()(const CityStormed& event);
  void operator()(const CityFell& event);

  void operator()(const Robbed& event);
  void operator()(const Spied& event);
  void operator()(const Shadowed& event);
  void operator()(const Frozen& event);
  void operator()(const Parleyed& event);
  void operator()(const PeaceEnded& event);
  void operator()(const TruceBegan& event);
  void operator()(const TruceEnded& event);
  void operator()(const CooldownBegan& event);
  void operator()(const CooldownEnded& event);

  void operator()(const BattleBegan& event);
  void operator()(const QuestionAsked& event);
  void operator()(const QuestionClosed& event);
  void operator()(const DeployChosen& event);
  void operator()(const Deployed& event);
  void operator()(const SkillRolled& event);
  void operator()(const Terrified& event);
  void operator()(const BonusesCounted& event);
  void operator()(const DieRolled& event);
  void operator()(const BattleDecided& event);
  void operator()(const TroopsLost& event);
  void operator()(const Looted& event);
  void operator()(const RegimentSacrificed& event);
  void operator()(const DeadRaised& event);
  void operator()(const BattleCalledOff& event);
  void operator()(const BattleEnded& event);

 private:
  Timer new_timer(TimerKind kind, const HeroId& hero, GameTime until);
  // In place of any other of its kind.
  void set_timer(Hero& hero, TimerKind kind, GameTime until);
  Hero& hero_at(const HeroId& id, CityId city);
  void change_side(Hero& hero, Side side);
  // A copy of the hero's battle to change, which both fighters share from now on.
  Battle& battle_of(const HeroId& id);

  State& state_;
  const Moment& moment_;
};

void clear_timer(Hero& hero, TimerKind kind);

}  // namespace heraldo::heroes
