#pragma once

#include <memory>
#include <vector>

#include "heroes/model/city.hpp"
#include "heroes/model/guardian.hpp"
#include "heroes/model/hero.hpp"
#include "heroes/model/proclamation.hpp"

namespace heraldo::heroes {

// The stars, or the artifacts, that nobody holds.
struct Pile {
  std::vector<int> in_field;  // their numbers, lowest first
  std::vector<int> retired;

  void take(int number) { std::erase(in_field, number); }
  void put_back(int number) { in_field.insert(std::ranges::lower_bound(in_field, number), number); }
  bool operator==(const Pile&) const = default;
};

struct Field {
  Field() = default;
  explicit Field(const PropCounts& laid);

  bool operator==(const Field&) const = default;

  PropCounts counts;
  std::vector<int> mines;  // the stock of each
  Pile stars;
  Pile artifacts;
};

// A whole game. Only events change it.
struct State {
  std::shared_ptr<const HouseRules> house_rules = std::make_shared<HouseRules>();
  Phase phase = Phase::lobby;
  bool dealt = false;
  std::optional<Result> result;  // before the end, a victory that waits for the referee
  std::vector<Hero> heroes;      // in the order of joining
  std::vector<Guardian> guardians;
  ByWord<CityId, City> cities;
  Field field;
  std::optional<Timer> time_limit;
  std::shared_ptr<const Battle> last_verdict;
  std::vector<Claim> claims;  // those that are open, oldest first
  std::int64_t timers_set = 0;
  std::vector<Proclamation> planned;     // secret, the earliest first
  std::vector<Proclamation> proclaimed;  // in the order of beginning

  const HouseRules& rules() const { return *house_rules; }
  Effects effects() const { return Effects(proclaimed); }

  const Hero* find_hero(const HeroId& id) const;
  // These throw if there is none. They also find a guardian by its id, as a battle's steps name it.
  const Hero& hero(const HeroId& id) const;
  Hero& hero(const HeroId& id);

  // By key, also one that was removed.
  const Guardian* find_guardian(std::string_view key) const;
  const Guardian& guardian(std::string_view key) const;
  Guardian& guardian(std::string_view key);

  const Claim* find_claim(const HeroId& hero, const HeroId& target) const;
  Claim* find_claim(const HeroId& hero, const HeroId& target);

  // Those who were not removed.
  int headcount() const;
  int headcount(Side side) const;
  int cities_of(Side side) const;
  // In the lobby, the props follow the number of heroes.
  PropCounts prop_counts() const;

  const Hero* entrenched_in(CityId city) const;
  // Who would meet a siege: the entrenched hero, or else the first to have started work there who is free to
  // fight.
  const Hero* defender_of(CityId city) const;
  bool is_besieged(CityId city) const;

  // Every timer once, in the order of firing. Marshals see these, so proclamations are left out.
  std::vector<Timer> timers() const;
  const Timer* next_timer() const;

  // Battles, news and house rules count as equal only where the two states share them.
  bool operator==(const State&) const = default;
};

// Throws std::logic_error, naming what is wrong, if the rules should never have reached this state.
void check_invariants(const State& state);

}  // namespace heraldo::heroes
