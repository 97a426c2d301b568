#pragma once

#include "host/host.hpp"

// What the referee reads beside the view.

namespace heraldo::host {

// Seats, calls and refusals: `GET desk`, less what the server adds.
Json desk_report(LiveGame& live);

// Entries `first` to `last`, each with its standing.
Json entries_report(const Timeline& timeline, EntryNumber first, EntryNumber last);

}  // namespace heraldo::host
