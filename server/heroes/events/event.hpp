#pragma once

#include <variant>

#include "heroes/events/battle_events.hpp"
#include "heroes/events/city_events.hpp"
#include "heroes/events/field_events.hpp"
#include "heroes/events/game_events.hpp"
#include "heroes/events/skill_events.hpp"

namespace heraldo::heroes {

// Events are stored. A `type`, its fields and what it does to the state never change once released.
using Event =
    std::variant<RulesSet, Joined, SidesDealt, PropsLaid, Started, Paused, Resumed, TimeLimitSet,
                 VictoryClaimed, VictoryWithdrawn, Ended, HeroCorrected, CityCorrected, MineRefilled,
                 TimerMoved, SideChanged, PropRetired, ResourceTaken, ArtifactTaken, StarTaken, LevelGained,
                 SkillLearnt, RegimentMoved, ResourceGiven, ArtifactGiven, RegimentGiven, LeftPlay,
                 BackInPlay, GraceBegan, GraceEnded, Paid, Recruited, MachineBought, WorkBegan, WorkFinished,
                 WorkLost, Deposited, Withdrew, Entrenched, TrenchLeft, VisitBegan, VisitEnded, RespawnBegan,
                 CityStormed, CityFell, Robbed, Spied, Shadowed, Frozen, Parleyed, PeaceEnded, TruceBegan,
                 TruceEnded, CooldownBegan, CooldownEnded, BattleBegan, QuestionAsked, QuestionClosed,
                 DeployChosen, Deployed, SkillRolled, Terrified, BonusesCounted, DieRolled, BattleDecided,
                 TroopsLost, Looted, RegimentSacrificed, DeadRaised, BattleCalledOff, BattleEnded>;

// An event that a hero is told of.
struct NewsItem {
  int number = 0;  // counts this hero's news only
  Moment moment;
  Event event;
};

}  // namespace heraldo::heroes
