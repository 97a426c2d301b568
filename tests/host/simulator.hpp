#pragma once

#include <map>

#include "tests/host/driver.hpp"

namespace heraldo::host {

// How often each thing came about, by name: a run that never voided a void proves nothing about that.
using Counts = std::map<std::string, std::int64_t>;

// Plays one game on the real host and journal through a bad network, on a bad disk, with a careless referee,
// and checks everything after every step. Throws Violation, naming the step. The seed decides it all.
void simulate(const Driver& driver, std::uint64_t seed, int steps, Counts& counts);

// With the same checks, sends every verb in each phase as a player, as an assistant and as the referee.
void tour(const Driver& driver, std::uint64_t seed, const std::vector<Phase>& phases, Counts& counts);

// The name under which that is counted.
inline std::string count_name(const std::string& phase, const std::string& role, const std::string& verb) {
  return "sent " + verb + " as " + role + " in " + phase;
}

}  // namespace heraldo::host
