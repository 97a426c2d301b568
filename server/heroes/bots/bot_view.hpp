#pragma once

#include "heroes/model/state.hpp"
#include "heroes/rules/commands.hpp"

namespace heraldo::heroes {

// A player's view, typed: the only window that a bot has on the game. It answers the same over the whole
// state as over one rebuilt from that player's JSON view.
class BotView {
 public:
  BotView(const State& state, const Hero& me) : state_(state), me_(me) {}

  const HouseRules& rules() const { return state_.rules(); }
  const Hero& me() const { return me_; }
  int mines() const { return state_.field.counts.mines; }
  bool is_closed(int mine) const { return contains(state_.effects().closed_mines, mine); }
  // Whether the mines were laid with so little that every resource counts, as in a game of four or fewer.
  bool resources_are_scarce() const;

  std::optional<Side> owner(CityId city) const { return state_.cities[city].owner; }
  bool owns(CityId city) const { return owner(city) == me_.side; }
  // Throws for a city of another side.
  const City& own_city(CityId city) const;
  // The ally who is entrenched there, if any.
  const Hero* guard_of(CityId city) const { return owns(city) ? state_.entrenched_in(city) : nullptr; }

  std::vector<const Hero*> allies() const;
  std::vector<HeroId> enemies_in_play() const;
  // Only their plans and their status are public.
  const std::vector<Guardian>& guardians() const { return state_.guardians; }
  // How far ahead the hero's bonuses would be in a challenge.
  int lead_over(const GuardianPlan& plan) const;

  // What the phone's button would say. Trying may still show an empty mine or an entrenched enemy.
  bool can(const HeroCommand& command) const;
  std::optional<HeroCommand> first_possible(const std::vector<HeroCommand>& commands) const;

 private:
  const State& state_;
  const Hero& me_;
};

}  // namespace heraldo::heroes
