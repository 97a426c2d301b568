#include "app/services/stored_games.hpp"

#include "app/platform/platform.hpp"
#include "app/rulesets.hpp"
#include "host/games/loaded_games.hpp"

namespace heraldo::app {

std::vector<StoredGame> stored_games(db::Store& store) {
  std::vector<StoredGame> games;
  for (const db::GameInfo& info : store.games()) {
    StoredGame& game =
        games.emplace_back(StoredGame{.game = info.id, .name = info.name, .ended = info.ended});
    try {
      game.players = host::count_players(store, info.row);
      game.entries = store.last_entry(info.row);
    } catch (const db::StorageError& error) {
      // A damaged database is the likeliest to be replaced.
      game.damage = error.what();
    }
  }
  return games;
}

std::vector<StoredGame> tried_games(db::Store& store) {
  host::AwakeClock awake(uptime);
  host::LoadedGames loaded(store, rulesets(), awake);
  std::vector<StoredGame> games = stored_games(store);
  for (StoredGame& each : games) {
    try {
      loaded.open(each.game);
      loaded.close(each.game);
    } catch (const host::DamagedGame& error) {
      each.damage = error.what();
    }
  }
  return games;
}

}  // namespace heraldo::app
