#include "tests/host/simulation.hpp"

namespace heraldo::host {
namespace {

// `middle` counts its steps in its second argument.
void run_seed(const Driver& driver, std::uint64_t seed, Counts& counts,
              const std::function<void(Simulation&, int&)>& middle) {
  int step = 0;
  try {
    Simulation simulation(driver, seed, counts);
    simulation.open();
    middle(simulation, step);
    simulation.close();
  } catch (const std::exception& error) {
    throw Violation(driver.ruleset().name + ", seed " + std::to_string(seed) + ", step " +
                    std::to_string(step) + ": " + error.what());
  }
}

}  // namespace

void simulate(const Driver& driver, std::uint64_t seed, int steps, Counts& counts) {
  run_seed(driver, seed, counts, [steps](Simulation& simulation, int& step) {
    for (step = 1; step <= steps; ++step) simulation.step();
  });
  counts["steps"] += steps;
}

void tour(const Driver& driver, std::uint64_t seed, const std::vector<Phase>& phases, Counts& counts) {
  run_seed(driver, seed, counts, [&phases](Simulation& simulation, int& step) {
    for (const Phase phase : phases) {
      ++step;
      simulation.tour(phase);
    }
  });
}

}  // namespace heraldo::host
