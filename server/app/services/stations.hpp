#pragma once

#include "app/services/services.hpp"

namespace heraldo::app {

// The game that a marshal's station shows: the one that they were sent to, or its fresh start. If that has
// ended and a newer one has not, or if they were sent to none, it is the newest.
std::optional<db::GameInfo> game_served_by(db::Store& store, const host::Assistant& marshal);

// Who is where, and whether their phone is in touch, for the desk of that game.
Json marshals_report(const Services& services, host::LiveGame& live);

}  // namespace heraldo::app
