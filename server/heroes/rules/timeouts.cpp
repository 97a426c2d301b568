#include "heroes/rules/battle_steps.hpp"
#include "heroes/rules/decide.hpp"
#include "heroes/rules/proclamations.hpp"
#include "heroes/rules/steps.hpp"

namespace heraldo::heroes {
namespace {

void finish_work(Play& play, const Hero& hero) {
  const Job job = hero.job.value();
  play.emit(WorkFinished{hero.id, job});
  begin_visit(play, hero, job.city);
}

void come_back(Play& play, const Hero& hero) {
  if (hero.is_guardian) {
    const GuardianPlan& plan = play.state().guardian(key_of_guardian(hero.id)).plan;
    return play.emit(GuardianReturned{plan.guardian, plan.name});
  }
  play.emit(BackInPlay{hero.id, hero.status});
  const GameTime grace = play.rules().seconds.grace;
  if (grace > 0s) play.emit(GraceBegan{hero.id, play.now() + grace});
}

}  // namespace

void fire_timer(Play& play, const Timer& timer) {
  switch (timer.kind) {
    case TimerKind::work:
      return finish_work(play, play.hero(timer.hero));
    case TimerKind::respawn:
    case TimerKind::thaw:
      return come_back(play, play.hero(timer.hero));
    case TimerKind::proclamation:
      return advance_proclamation(play, timer.other);
    case TimerKind::grace:
      return play.emit(GraceEnded{timer.hero});
    case TimerKind::truce:
      return play.emit(TruceEnded{timer.hero, timer.other});
    case TimerKind::cooldown:
      return play.emit(CooldownEnded{timer.hero, timer.skill.value()});
    case TimerKind::question:
      return take_default(play, play.hero(timer.hero));
    case TimerKind::visit:
      return play.emit(VisitEnded{timer.hero});
    case TimerKind::claim:
      return play.emit(ClaimUnanswered{timer.hero, timer.other});
    case TimerKind::time_limit:
      return claim_victory(play, {leader(play.state()), Ending::time});
  }
}

}  // namespace heraldo::heroes
