#include "heroes/replay/odds.hpp"

#include <initializer_list>

#include <doctest/doctest.h>

namespace heraldo::heroes {
namespace {

// Step 9 of a battle, followed die by die. `again` is the attacker's chance in a fresh round with the skill
// unspent, and `spent` with it spent.
double one_round(int lead, int sides, Leader leader, double again, double spent) {
  const auto verdict = [&](int attack, int defence, double on_tie) {
    return attack + lead == defence ? on_tie : static_cast<double>(attack + lead > defence);
  };
  double sum = 0;
  for (int attack = 1; attack <= sides; ++attack) {
    for (int defence = 1; defence <= sides; ++defence) {
      for (int second = 1; second <= sides; ++second) {
        if (leader == Leader::attacker && attack + lead < defence) {
          sum += verdict(second, defence, spent);
        } else if (leader == Leader::defender && attack + lead > defence) {
          sum += verdict(attack, second, spent);
        } else {
          sum += verdict(attack, defence, again);
        }
      }
    }
  }
  return sum / (sides * sides * sides);
}

}  // namespace

TEST_CASE("the odds of some rolls, worked by hand") {
  CHECK(attacker_odds(0, 20, Leader::nobody) == 0.5);
  // Of 400 pairs of faces, 17 tie and 136 lose.
  CHECK(attacker_odds(3, 20, Leader::nobody) == doctest::Approx(247.0 / 383).epsilon(1e-12));
  // A tie at best is never a win, and no tie is a loss.
  CHECK(attacker_odds(-19, 20, Leader::attacker) == 0);
  CHECK(attacker_odds(19, 20, Leader::defender) == 1);
  // With coins: half win outright; of the rest, half tie on the second throw and then win half.
  CHECK(attacker_odds(0, 2, Leader::attacker) == 0.625);
}

TEST_CASE("the odds are those of every way in which the dice can fall") {
  for (const int sides : {2, 6, 20}) {
    for (int lead = -sides - 1; lead <= sides + 1; ++lead) {
      for (const Leader leader : {Leader::nobody, Leader::attacker, Leader::defender}) {
        CAPTURE(sides);
        CAPTURE(lead);
        // A round ties less than always, so only the true chance comes out of it unchanged.
        const double odds = attacker_odds(lead, sides, leader);
        const double spent = attacker_odds(lead, sides, Leader::nobody);
        CHECK(one_round(lead, sides, leader, odds, spent) == doctest::Approx(odds).epsilon(1e-10));
      }
    }
  }
}

}  // namespace heraldo::heroes
