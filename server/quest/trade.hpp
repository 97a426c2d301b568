#pragma once

#include "quest/state.hpp"

namespace heraldo::quest {

// The cards that the player who offers a trade discards.
inline constexpr int trade_price = 2;

// What the player could put into a trade: any card in the hand, or the key.
Cards tradable(const Outlook& outlook);

// To whom the player could offer a trade now.
std::vector<SeatId> trade_partners(const Outlook& outlook);

}  // namespace heraldo::quest
