#pragma once

#include <memory>

#include "core/bot.hpp"
#include "core/moment.hpp"

namespace heraldo::heroes {

// A bot for a live game, which plays from its seat's JSON view. It has no prop codes, so under `presence` the
// referee has to vouch for its commands.
std::unique_ptr<Bot> make_seated_bot(const SeatId& seat, std::uint64_t seed);

}  // namespace heraldo::heroes
