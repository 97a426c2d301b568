#pragma once

#include "host/views/snapshot.hpp"

// The host's parts of a marshal's view.

namespace heraldo::host {

HERALDO_ENUM(StationSection, marshal, marshals, roll)

// Adds them to the other parts of a snapshot, with those that the ruleset has for marshals. Without
// `earlier` it adds all; with it, at least those that differ.
void add_station_parts(std::vector<Part>& parts, const Snapshot& snapshot, const Snapshot* earlier);
Json render_station_part(const Snapshot& snapshot, StationSection section, const Part& part);

}  // namespace heraldo::host
