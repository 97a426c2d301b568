#pragma once

#include "core/json_writer.hpp"
#include "heroes/events/event.hpp"

namespace heraldo::heroes {

void write_event(JsonWriter& out, const Event& event);

// Throws on an event that this version does not know: skipping it would give a wrong game.
Event load_event(const Json& json);

}  // namespace heraldo::heroes
