#include <chrono>
#include <iostream>
#include <thread>

#include "app/cli/subcommands.hpp"
#include "app/rulesets.hpp"
#include "app/services/files.hpp"
#include "app/services/simulation/series.hpp"
#include "core/text.hpp"

namespace heraldo::app {
namespace {

constexpr int most_simulated_games = 1'000'000;
constexpr int most_simulation_threads = 1024;

struct SimulateOptions {
  std::string ruleset = rulesets().front()->name;
  int players = 0;
  int games = 0;
  std::uint64_t seed = 0;
  std::string rules_file;
  std::string preset;
  int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
  bool json = false;
};

Json preset_rules(const Ruleset& ruleset, const std::string& name) {
  const Json presets = ruleset.describe().at("presets");
  if (presets.contains(name)) return presets[name];
  std::vector<std::string> names;
  for (const auto& preset : presets.items()) names.push_back(preset.key());
  throw BadInput("--preset must be one of " + join(names, ", ") + ", not " + shorten(name, 40));
}

std::function<Playout(std::uint64_t)> simulator_for(const SimulateOptions& options) {
  const Ruleset& ruleset = ruleset_named(options.ruleset);
  ruleset.require_simulator();
  Json rules = options.preset.empty() ? Json::object() : preset_rules(ruleset, options.preset);
  auto without_file = ruleset.simulator(options.players, rules);
  if (options.rules_file.empty()) return without_file;

  const Json changes = read_json_file(options.rules_file, largest_house_rules);
  return blaming_file(options.rules_file, [&] {
    if (!changes.is_object()) Value(changes).reject("an object");
    rules.update(changes, true);
    return ruleset.simulator(options.players, rules);
  });
}

// A line a second, and one at the end.
auto progress_lines(int games) {
  using Clock = std::chrono::steady_clock;
  return [games, last = Clock::now()](int played) mutable {
    if (played < games && Clock::now() - last < std::chrono::seconds(1)) return true;
    last = Clock::now();
    std::cerr << "Played " << played << " of " << games << '\n';
    return true;
  };
}

Exit simulate(const SimulateOptions& options) {
  const Series series{.ruleset = &ruleset_named(options.ruleset),
                      .players = options.players,
                      .play = simulator_for(options),
                      .games = option_between("--games", options.games, 1, most_simulated_games),
                      .seed = options.seed,
                      .threads = option_between("--threads", options.threads, 1, most_simulation_threads),
                      .goes_on = progress_lines(options.games)};
  const Findings findings = play_series(series);
  if (options.json) {
    std::cout << series_report(series, findings).dump() << '\n';
  } else {
    std::cout << "Games of " << options.ruleset << " for " << options.players << ", from seed "
              << options.seed << ". These are bots: people will play otherwise.\n\n"
              << findings_as_text(findings);
  }
  return Exit::done;
}

}  // namespace

Subcommand simulate_subcommand() {
  const auto options = std::make_shared<SimulateOptions>();
  std::vector<std::string> names = ruleset_names();
  names.front() += " (the default)";
  return {
      "simulate",
      "Have bots play many games, to see how a set of house rules turns out",
      "heraldo simulate --players 8 --games 1000 --seed 1 --preset quick",
      {{"--ruleset", join(names, " or "), &options->ruleset},
       {"--players", "Bots in each game", &options->players, true},
       {"--games", "Games to play", &options->games, true},
       {"--seed", "The same seed gives the same result", &options->seed, true},
       {"--preset", "House rules to start from, by name", &options->preset},
       {"--rules", "A JSON file of house rules, laid over the preset if there is one", &options->rules_file},
       {"--threads", "How many to use; by default, one for each core", &options->threads},
       {"--json", "Print the result as JSON", &options->json}},
      [options] { return simulate(*options); }};
}

}  // namespace heraldo::app
