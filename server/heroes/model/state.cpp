#include "heroes/model/state.hpp"

#include <numeric>
#include <stdexcept>
#include <utility>

namespace heraldo::heroes {
namespace {

Pile numbered_pile(int count) {
  Pile pile;
  pile.in_field.resize(static_cast<std::size_t>(count));
  std::iota(pile.in_field.begin(), pile.in_field.end(), 1);
  return pile;
}

}  // namespace

Field::Field(const PropCounts& laid)
    : counts(laid),
      mines(static_cast<std::size_t>(laid.mines), laid.mine_stock),
      stars(numbered_pile(laid.stars)),
      artifacts(numbered_pile(laid.artifacts)) {}

const Hero* State::find_hero(const HeroId& id) const {
  if (id.empty()) return nullptr;
  // Each view of a crowd looks heroes up hundreds of times, and the last letter rules out most without a
  // call.
  return find_where(heroes, [&](const Hero& each) { return each.id.ends_with(id.back()) && each.id == id; });
}

const Hero& State::hero(const HeroId& id) const {
  const Hero* found = find_hero(id);
  if (found == nullptr && id.starts_with(guardian_prefix)) return guardian(key_of_guardian(id));
  if (found == nullptr) throw std::logic_error("no hero " + id);
  return *found;
}

Hero& State::hero(const HeroId& id) {
  return const_cast<Hero&>(std::as_const(*this).hero(id));
}

const Guardian* State::find_guardian(std::string_view key) const {
  return find_where(guardians,
                    [&](const Guardian& each) { return key == std::string_view(each.plan.guardian); });
}

const Guardian& State::guardian(std::string_view key) const {
  const Guardian* found = find_guardian(key);
  if (found == nullptr) throw std::logic_error("no guardian " + std::string(key));
  return *found;
}

Guardian& State::guardian(std::string_view key) {
  return const_cast<Guardian&>(std::as_const(*this).guardian(key));
}

const Claim* State::find_claim(const HeroId& hero, const HeroId& target) const {
  return find_where(claims, [&](const Claim& each) { return each.hero == hero && each.target == target; });
}

Claim* State::find_claim(const HeroId& hero, const HeroId& target) {
  return const_cast<Claim*>(std::as_const(*this).find_claim(hero, target));
}

int State::headcount() const {
  return count_where(heroes, [](const Hero& each) { return each.status != Status::removed; });
}

int State::headcount(Side side) const {
  return count_where(heroes,
                     [&](const Hero& each) { return each.status != Status::removed && each.side == side; });
}

int State::cities_of(Side side) const {
  return count_where(cities.values, [&](const City& city) { return city.owner == side; });
}

PropCounts State::prop_counts() const {
  return phase == Phase::lobby ? rules().props_for(headcount()) : field.counts;
}

const Hero* State::entrenched_in(CityId city) const {
  return find_where(heroes, [&](const Hero& each) { return each.entrenched == city; });
}

const Hero* State::defender_of(CityId city) const {
  if (const Hero* entrenched = entrenched_in(city)) return entrenched;
  const Hero* first = nullptr;
  for (const Hero& each : heroes) {
    if (!each.works_in(city) || !each.is_active() || each.in_battle) continue;
    if (first == nullptr || each.job_order < first->job_order) first = &each;
  }
  return first;
}

bool State::is_besieged(CityId city) const {
  return std::ranges::any_of(heroes,
                             [&](const Hero& each) { return each.in_battle && each.battle->city == city; });
}

std::vector<Timer> State::timers() const {
  std::vector<Timer> all;
  if (time_limit) all.push_back(*time_limit);
  for (const Hero& each : heroes) {
    for (const Timer& timer : each.timers) {
      if (timer.hero == each.id) all.push_back(timer);
    }
  }
  for (const Guardian& each : guardians) all.insert(all.end(), each.timers.begin(), each.timers.end());
  std::ranges::sort(all, &Timer::fires_before);
  return all;
}

const Timer* State::next_timer() const {
  if (phase != Phase::running) return nullptr;
  const Timer* next = time_limit ? &*time_limit : nullptr;
  for (const auto* list : {&planned, &proclaimed}) {
    for (const Proclamation& each : *list) {
      if (each.timer && (next == nullptr || each.timer->fires_before(*next))) next = &*each.timer;
    }
  }
  const auto look_at = [&](const Hero& each) {
    for (const Timer& timer : each.timers) {
      if (next == nullptr || timer.fires_before(*next)) next = &timer;
    }
  };
  std::ranges::for_each(heroes, look_at);
  std::ranges::for_each(guardians, look_at);
  return next;
}

}  // namespace heraldo::heroes
