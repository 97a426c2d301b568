#pragma once

#include <string>

#include "core/json.hpp"

namespace heraldo::protocol {

// The same bytes as `dump`, for JSON that was built only to be written. The library's writer and destructor
// are general, and would be a third of the cost of a command.
std::string json_text(Json json);

}  // namespace heraldo::protocol
