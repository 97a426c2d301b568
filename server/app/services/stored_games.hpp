#pragma once

#include "core/json.hpp"
#include "db/store.hpp"

namespace heraldo::app {

struct StoredGame {
  std::string game;
  std::string name;
  std::int64_t players = 0;
  std::int64_t entries = 0;
  bool ended = false;
  bool running = false;
  std::optional<std::string> damage;  // why it does not load
};
HERALDO_STRUCT(StoredGame, game, name, players, entries, ended, running, damage)

// The latest first. None is loaded.
std::vector<StoredGame> stored_games(db::Store& store);

// The same, having tried to load each. Not for the server's own store.
std::vector<StoredGame> tried_games(db::Store& store);

}  // namespace heraldo::app
