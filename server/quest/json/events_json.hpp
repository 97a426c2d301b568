#pragma once

#include <optional>

#include "core/json.hpp"
#include "quest/events.hpp"

namespace heraldo::quest {

Json write_event(const Event& event);

// Throws on a type that it does not know.
Event read_event(const Json& json);

// The event as everyone may hear of it, or nothing if it is mere bookkeeping.
std::optional<Json> tell_event(const Event& event);

}  // namespace heraldo::quest
