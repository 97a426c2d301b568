#pragma once

#include "app/http/router.hpp"

namespace heraldo::app {

class FieldPlans;

void add_replay_routes(Router& router);
void add_import_route(Router& router);
void add_play_routes(Router& router);
void add_joining_routes(Router& router);
void add_login_routes(Router& router);
void add_game_routes(Router& router);
void add_desk_routes(Router& router);
void add_roster_routes(Router& router);
void add_print_routes(Router& router);
void add_field_routes(Router& router);
void add_planner_routes(Router& router, const std::shared_ptr<FieldPlans>& plans);
void add_far_apart_routes(Router& router, const std::shared_ptr<FieldPlans>& plans);
void add_bot_routes(Router& router);
void add_simulation_routes(Router& router);
void add_server_routes(Router& router);
void add_staff_routes(Router& router);
void add_backup_routes(Router& router);
void add_spare_routes(Router& router);
void add_restore_routes(Router& router);
void add_laptop_routes(Router& router);
void add_page_routes(Router& router);

// For what takes the games away, since an emergency would vanish from every phone. Throws HttpError.
void demand_no_emergency(host::Host& host);

}  // namespace heraldo::app
