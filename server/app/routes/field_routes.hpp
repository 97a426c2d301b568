#pragma once

#include "app/http/router.hpp"

namespace heraldo::app {

// The planner of parks and tables, and each game's plan and maps.
void add_field_routes(Router& router);

}  // namespace heraldo::app
