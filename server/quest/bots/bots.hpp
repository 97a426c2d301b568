#pragma once

#include <memory>

#include "core/bot.hpp"
#include "core/random.hpp"
#include "quest/choices.hpp"

namespace heraldo::quest {

// These answer the open question, which must be waiting for this player.
Command sensible_answer(const Outlook& outlook);
Command random_answer(const Outlook& outlook, Random& random);

inline Command bot_answer(BotStyle style, const Outlook& outlook, Random& random) {
  return style == BotStyle::sensible ? sensible_answer(outlook) : random_answer(outlook, random);
}

// A bot for a live game, which reads its seat's view.
std::unique_ptr<Bot> make_seated_bot(const SeatId& seat, std::uint64_t seed);

// One whole game between bots.
Playout play_out(const HouseRules& rules, int players, std::uint64_t seed);

}  // namespace heraldo::quest
