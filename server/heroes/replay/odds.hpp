#pragma once

namespace heraldo::heroes {

// Who has leadership.
enum class Leader { nobody, attacker, defender };

// The exact chance that the attacker wins the roll, with a bonus `lead` higher than the defender's. Equal
// totals are rolled again, and the hero with leadership, if behind, rolls its die again once in the battle.
double attacker_odds(int lead, int sides, Leader leader);

}  // namespace heraldo::heroes
