#pragma once

#include "host/journal/entry.hpp"

namespace heraldo::host {

// An entry that follows a void: a command decided again, or a timer. A game's worth of them may be held at
// once, so each is kept as its line, and few keep their game.
struct TailEntry {
  std::string line;  // it gets its number and its link from `place_line`
  EntryNumber origin = 0;
  GameTime time{};
  bool is_command = false;
  std::shared_ptr<const Game> game;  // after it; the last always has it
};

using Tail = std::vector<TailEntry>;

}  // namespace heraldo::host
