#pragma once

#include "core/random.hpp"
#include "heroes/rules/commands.hpp"
#include "match.hpp"

namespace heraldo::heroes {

// Makes up house rules and commands, most of them possible, from a seed.
class Monkey {
 public:
  explicit Monkey(std::uint64_t seed) : random_(seed) {}

  Json house_rules();
  // Steps as scenarios write them.
  Json next_step(const State& state);
  Json rich_hero(const Hero& hero);
  Json rich_city(CityId city);
  Random& random() { return random_; }

 private:
  Json heros_step(const State& state);
  Json referees_step(const State& state);
  Json guardians_step(const State& state);
  HeroCommand any_command(const State& state, const Hero& hero);
  Choose any_answer();
  const Hero& any_hero(const State& state);
  Json any_proclamation(const State& state);
  Json any_troops(double fullness);

  Random random_;
};

}  // namespace heraldo::heroes
