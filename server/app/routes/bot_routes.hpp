#pragma once

#include "app/http/router.hpp"

namespace heraldo::app {

void add_bot_routes(Router& router);

}  // namespace heraldo::app
