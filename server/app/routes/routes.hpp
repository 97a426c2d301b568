#pragma once

#include "app/http/router.hpp"

namespace heraldo::app {

// All of those below.
void add_routes(Router& router);

void add_entry_routes(Router& router);
void add_play_routes(Router& router);
void add_game_routes(Router& router);
void add_desk_routes(Router& router);
void add_server_routes(Router& router);
void add_page_routes(Router& router);

}  // namespace heraldo::app
