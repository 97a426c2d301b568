#include "heroes/rules/steps.hpp"

#include <utility>

namespace heraldo::heroes {
namespace {

int levels_of(const State& state, Side side) {
  int sum = 0;
  for (const Hero& hero : state.heroes) {
    if (hero.side == side && hero.status != Status::removed) sum += hero.level;
  }
  return sum;
}

}  // namespace

void gain_level(Play& play, const Hero& hero) {
  if (hero.level < play.rules().limits.level) play.emit(LevelGained{hero.id, hero.level + 1});
}

void lose_work(Play& play, const Hero& hero) {
  if (hero.job) play.emit(WorkLost{hero.id, *hero.job});
}

void leave_trench(Play& play, const Hero& hero) {
  if (hero.entrenched) play.emit(TrenchLeft{hero.id, *hero.entrenched});
}

void leave_play(Play& play, const Hero& hero, Status status) {
  lose_work(play, hero);
  leave_trench(play, hero);
  play.emit(LeftPlay{hero.id, status});
}

void begin_visit(Play& play, const Hero& hero, CityId city) {
  if (!play.rules().presence) return;
  // The wait to respawn is spent in the city, so it does not use the visit up.
  const Timer* respawn = hero.timer(TimerKind::respawn);
  const GameTime from = respawn != nullptr ? respawn->until : play.now();
  play.emit(VisitBegan{hero.id, city, from + play.rules().seconds.visit});
}

void hand_over_city(Play& play, CityId city, Side side) {
  for (const Hero& hero : play.state().heroes) {
    if (hero.works_in(city)) lose_work(play, hero);
    if (hero.entrenched == city) leave_trench(play, hero);
  }
  play.emit(CityFell{city, side});
}

std::optional<Side> conqueror(const State& state) {
  for (const Side side : every<Side>()) {
    if (state.cities_of(enemy_of(side)) == 0) return side;
  }
  return std::nullopt;
}

Winner leader(const State& state) {
  const auto standing = [&](Side side) { return std::pair(state.cities_of(side), levels_of(state, side)); };
  const auto good = standing(Side::good);
  const auto evil = standing(Side::evil);
  if (good == evil) return Winner::draw;
  return good > evil ? Winner::good : Winner::evil;
}

void claim_victory(Play& play, Result result) {
  if (play.rules().confirm_victory) {
    play.emit(VictoryClaimed{result.winner, result.ending});
  } else {
    play.emit(Ended{result.winner, result.ending});
  }
}

}  // namespace heraldo::heroes
