#include "tests/host/simulator.hpp"

#include <doctest/doctest.h>

namespace heraldo::host {
namespace {

TEST_CASE("nothing is lost to a bad network, a bad disk, voids and restarts, in either ruleset") {
  Tally tally;
  for (std::uint64_t seed = 1; seed <= 7; ++seed) simulate(heroes_playbook(), seed, 45, tally);
  for (std::uint64_t seed = 1; seed <= 2; ++seed) simulate(quest_playbook(), seed, 45, tally);

  for (const std::string hazard : {"repeats", "late commands", "refusals", "failed commits", "restarts",
                                   "suspensions", "secret acts", "do pause", "do void", "do rewind",
                                   "voids of voids", "commands dropped", "do attack", "do end_turn"}) {
    CAPTURE(hazard);
    CHECK(tally[hazard] > 0);
  }
}

TEST_CASE("a loan after the end is on disk, though not in the journal") {
  Tally tally;
  simulate(heroes_playbook(), 603, 4, tally);
  CHECK(tally["do end"] == 1);
  CHECK(tally["do lend"] == 1);
}

TEST_CASE("a seed gives the same run again") {
  Tally first;
  Tally second;
  simulate(heroes_playbook(), 99, 10, first);
  simulate(heroes_playbook(), 99, 10, second);
  CHECK(first == second);
}

}  // namespace
}  // namespace heraldo::host
