#pragma once

#include <map>

#include "core/json.hpp"
#include "heroes/model/state.hpp"

namespace heraldo::heroes {

struct PastBattle {
  std::shared_ptr<const Battle> account;
  Side attacking_side{};
  std::optional<double> attacker_odds;  // none if it never came to the roll

  Side side_of(const HeroId& hero) const;
  // The chance that the winner had, if the dice decided.
  std::optional<double> winner_odds() const;
};

// Every battle of a game. The state keeps only each hero's latest.
class BattleHistory {
 public:
  // Takes in the hero's battle as it now stands, and returns its place.
  int update(const State& state, const Hero& hero);

  const std::vector<PastBattle>& battles() const { return battles_; }
  // The battle between heroes that was won with the least chance, if that was less than even.
  std::optional<int> greatest_upset() const;
  Json json(const State& state) const;

 private:
  std::vector<PastBattle> battles_;
  std::map<Ref, int> places_;
};

}  // namespace heraldo::heroes
