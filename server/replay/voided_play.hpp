#pragma once

#include "replay/log.hpp"

namespace heraldo::replay {

// The game as it went through entries that were later voided, so that each can be told as it was known.
class VoidedPlay {
 public:
  explicit VoidedPlay(const host::Timeline& timeline) : timeline_(timeline) {}

  // Takes in each entry that is not in force, in order, and gives the game after it. `in_force` is the game
  // after those in force that came before it.
  const Game& follow(const Entry& entry, const Game& in_force);

 private:
  void catch_up(const Game& in_force);

  const host::Timeline& timeline_;
  std::vector<EntryNumber> not_yet_voided_;
  // The game after every so many of them, so that a late void need not read them all again.
  std::vector<std::unique_ptr<Game>> checkpoints_;
  std::unique_ptr<Game> game_;
};

}  // namespace heraldo::replay
