#pragma once

#include "app/subcommand.hpp"

namespace heraldo::app {

Subcommand demo_command();

}  // namespace heraldo::app
