#pragma once

#include "app/services/services.hpp"

namespace heraldo::app {

// Seats a camp of bots and a few children whom nobody plays, and starts the game. The station of the west
// city is left to act for those children.
host::Job open_camp(const std::shared_ptr<host::LiveGame>& live,
                    std::function<void(const host::JobResult&)> done);

inline constexpr const char* camp_station_post = "city:west";

}  // namespace heraldo::app
