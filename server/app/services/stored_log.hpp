#pragma once

#include <set>

#include "db/store.hpp"
#include "replay/free_text.hpp"

namespace heraldo::app {

// A game's log as it stood at one moment, for a worker to read while the game goes on.
struct StoredLog {
  // On the game thread. It reads no entry, and does not load the game.
  StoredLog(db::Store& store, const db::GameInfo& info);

  // Whether a reason or a group, such as "The Brandts' car", has one of the hidden surnames. It reads the
  // log.
  bool gives_away_a_surname() const;
  // For after the reading, since a game that is deleted meanwhile loses its entries, the last first. Throws
  // 404.
  void demand_still_there() const;

  replay::Log log;
  std::set<std::string> hidden_surnames;  // the words of the players' names that the labels leave out
};

}  // namespace heraldo::app
