#include "heroes/apply/applier.hpp"

namespace heraldo::heroes {

Hero& Applier::hero_at(const HeroId& id, CityId city) {
  Hero& hero = state_.hero(id);
  hero.last_place = Prop::of(city);
  return hero;
}

void Applier::operator()(const Paid& event) {
  Hero& hero = hero_at(event.hero, event.city);
  if (event.from == Purse::hero) --hero.resources[event.kind];
  if (event.from == Purse::store) --state_.cities[event.city].store[event.kind];
}

void Applier::operator()(const Recruited& event) {
  state_.hero(event.hero).troops(event.to)[event.tier] += event.units;
}

void Applier::operator()(const MachineBought& event) {
  ++state_.hero(event.hero).machines;
}

void Applier::operator()(const WorkBegan& event) {
  Hero& hero = state_.hero(event.hero);
  set_timer(hero, TimerKind::work, event.until_ms);
  hero.job = event.job;
  hero.job_order = state_.timers_set;
}

void Applier::operator()(const WorkFinished& event) {
  City& city = state_.cities[event.job.city];
  Hero& hero = state_.hero(event.hero);
  // The referee may have raised the building or the diploma meanwhile.
  const auto raise = [&](int& level) { level = std::max(level, event.job.level); };
  switch (event.job.work) {
    case Work::build:
      raise(city.buildings[event.job.building.value()]);
      break;
    case Work::study:
      raise(hero.magic);
      break;
    case Work::trade:
      city.store.traded += event.job.level;
      break;
  }
  hero.job.reset();
  clear_timer(hero, TimerKind::work);
}

void Applier::operator()(const WorkLost& event) {
  Hero& hero = state_.hero(event.hero);
  hero.job.reset();
  clear_timer(hero, TimerKind::work);
}

void Applier::operator()(const Deposited& event) {
  hero_at(event.hero, event.city).resources = {};
  state_.cities[event.city].store += event.resources;
}

void Applier::operator()(const Withdrew& event) {
  Hero& hero = hero_at(event.hero, event.city);
  --state_.cities[event.city].store[event.kind];
  if (!state_.rules().loose_resources) ++hero.resources[event.kind];
}

void Applier::operator()(const Entrenched& event) {
  hero_at(event.hero, event.city).entrenched = event.city;
}

void Applier::operator()(const TrenchLeft& event) {
  state_.hero(event.hero).entrenched.reset();
}

void Applier::operator()(const VisitBegan& event) {
  Hero& hero = hero_at(event.hero, event.city);
  hero.visit = event.city;
  set_timer(hero, TimerKind::visit, event.until_ms);
}

void Applier::operator()(const VisitEnded& event) {
  Hero& hero = state_.hero(event.hero);
  hero.visit.reset();
  clear_timer(hero, TimerKind::visit);
}

void Applier::operator()(const RespawnBegan& event) {
  Hero& hero = hero_at(event.hero, event.city);
  hero.status = Status::respawning;
  set_timer(hero, TimerKind::respawn, event.until_ms);
}

void Applier::operator()(const CityStormed& event) {
  hero_at(event.hero, event.city);
}

void Applier::operator()(const CityFell& event) {
  state_.cities[event.city].owner = event.side;
}

}  // namespace heraldo::heroes
