#pragma once

#include "app/http/router.hpp"

namespace heraldo::app {

// Also sets the server's own bots going.
void add_bot_routes(Router& router);

}  // namespace heraldo::app
