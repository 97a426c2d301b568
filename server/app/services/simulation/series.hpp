#pragma once

#include <functional>

#include "app/services/simulation/findings.hpp"
#include "core/game.hpp"

namespace heraldo::app {

struct Series {
  const Ruleset* ruleset = nullptr;
  int players = 0;
  std::function<Playout(std::uint64_t seed)> play;
  int games = 0;
  std::uint64_t seed = 0;
  int threads = 1;
  // Called after each game, by one thread at a time. After it returns false, no further game is begun.
  std::function<bool(int played)> goes_on;
};

// Games get their seeds and are added up in order, so the findings are the same on any number of threads.
Findings play_series(const Series& series);

// The findings, with what they are of.
Json series_report(const Series& series, const Findings& findings);

}  // namespace heraldo::app
