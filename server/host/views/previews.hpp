#pragma once

#include "host/host.hpp"

// What a command would do. Nothing is saved, and no real die is shown that a later command could get.

namespace heraldo::host {

// Of anything but a void.
Outcome<Json> preview(const LiveGame& live, const std::string& by, const protocol::Command& command,
                      Date date);

// Slow in a long game, so it is for a worker and its copy.
Outcome<Json> preview_void(const Ruleset& ruleset, const PendingChanges& before, SentCommand sent,
                           Progress& progress);

}  // namespace heraldo::host
