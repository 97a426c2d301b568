#pragma once

#include <vector>

#include "quest/commands.hpp"
#include "quest/road.hpp"
#include "quest/state.hpp"

// What a player may do in their own turn.

namespace heraldo::quest {

struct MoveOption {
  Move move;
  int to = 0;
  Meeting meets = Meeting::nothing;
};

struct PlayOption {
  Play play;
  std::optional<int> to;  // a space, or a stop of the wizard's; none where a die decides
  Meeting meets = Meeting::nothing;
};

Party party_of(const Move& move);

// Never empty: a player who cannot move turns over a card instead.
std::vector<MoveOption> legal_moves(const Outlook& outlook);

std::vector<PlayOption> legal_plays(const Outlook& outlook);

// The decks from which the turn's two cards come: one for each figure, by where it stands.
std::vector<Deck> decks_to_draw(const Board& board, const Table& table, const SeatId& hero);

}  // namespace heraldo::quest
