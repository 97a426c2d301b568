#include <future>
#include <iostream>
#include <list>

#include "app/cli/remote_bot.hpp"
#include "app/cli/subcommands.hpp"
#include "app/services/bot_names.hpp"

namespace heraldo::app {
namespace {

struct BotsOptions {
  std::string url;
  std::string code;
  int count = 1;
  std::uint64_t seed = 1;
};

// If the game has room for only some, those play: leaving would strand their seats.
std::list<RemoteBot> join_bots(const BotsOptions& options) {
  std::list<RemoteBot> bots;
  try {
    for (int index = 0; index < options.count; ++index) {
      bots.emplace_back(options.url, options.code, bot_name(index), options.seed + index);
    }
  } catch (const net::Disconnected& error) {
    throw BadInput("cannot reach " + options.url + ": " + error.what());
  } catch (const BadInput& error) {
    if (bots.empty()) throw;
    std::cerr << "No more could join, as " << error.what() << '\n';
  }
  return bots;
}

Exit run_bots(const BotsOptions& options) {
  constexpr int most_bots = 200;
  option_between("--count", options.count, 1, most_bots);
  std::list<RemoteBot> bots = join_bots(options);
  std::cout << "Bots seated: " << bots.size() << ". They play until the game ends.\n" << std::flush;

  BotBadges badges;
  std::vector<std::future<void>> games;
  games.reserve(bots.size());
  for (RemoteBot& bot : bots) {
    games.push_back(std::async(std::launch::async, &RemoteBot::play, &bot, std::ref(badges)));
  }
  try {
    for (auto& game : games) game.get();
  } catch (const std::exception& error) {
    std::cerr << "A bot could not play to the end: " << error.what() << '\n';
    return Exit::check_failed;
  }

  RemoteBot::Tally all;
  for (const RemoteBot& bot : bots) {
    all.accepted += bot.tally().accepted;
    all.refused += bot.tally().refused;
  }
  std::cout << "The game has ended. Commands accepted: " << all.accepted << ", refused: " << all.refused
            << ".\n";
  return Exit::done;
}

}  // namespace

Subcommand bots_subcommand() {
  const auto options = std::make_shared<BotsOptions>();
  return {"bots",
          "Join a game with bots, each on a connection of its own, as phones do",
          "heraldo bots --url http://127.0.0.1:8080 --code K7WMA --count 7",
          {{"--url", "The server's address", &options->url, true},
           {"--code", "The game's join code", &options->code, true},
           {"--count", "How many bots join (default: 1)", &options->count},
           {"--seed", "Sets their characters (default: 1)", &options->seed}},
          [options] { return run_bots(*options); }};
}

}  // namespace heraldo::app
