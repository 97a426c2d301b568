#pragma once

#include <variant>

#include "core/game.hpp"
#include "heroes/model/state.hpp"

// A scenario plays commands through the real rules, with a virtual clock and given dice. See
// docs/scenarios.md.

namespace heraldo::heroes {

struct Scenario {
  struct Command {
    GameCommand command;
    std::vector<int> dice;
    bool refused = false;
    std::optional<std::string> code;  // any refusal will do without one
  };

  struct Wait {
    GameTime length{};
    std::vector<int> dice;
  };

  struct Expect {
    Json state;
  };

  using Step = std::variant<Command, Wait, Expect>;

  State start;
  std::vector<Step> steps;
};

// Throws BadInput.
Scenario read_scenario(const Json& json);

struct ScenarioResult {
  Json state;  // the referee's view where it stopped
  // The first step that did not hold, with what was expected and what came.
  std::optional<std::string> failure;
};

ScenarioResult run_scenario(const Scenario& scenario);

}  // namespace heraldo::heroes
