#pragma once

#include "quest/scene.hpp"

namespace heraldo::quest {

// Takes the venture under way one step on: reveals a card, applies it, or asks what it needs to know.
void continue_venture(Scene& scene);

// The card that the venture under way has revealed.
const Adventure& adventure_at_hand(const Pack& pack, const Table& table);

// Where the venture under way takes place, and who came there.
const Venture& venture_at_hand(const Table& table);

// Takes that card out of the game, and ends the venture unless the card is chained.
void resolve_adventure(Scene& scene);

}  // namespace heraldo::quest
