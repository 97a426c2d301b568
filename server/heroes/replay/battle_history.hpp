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

enum class Leader { nobody, attacker, defender };

// The exact chance that the attacker wins the roll, with a bonus `lead` higher than the defender's. Equal
// totals are rolled again, and the hero with leadership, if behind, rolls its die again once in the battle.
double attacker_odds(int lead, int sides, Leader leader);

}  // namespace heraldo::heroes
