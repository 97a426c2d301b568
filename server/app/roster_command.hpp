#pragma once

#include "app/subcommand.hpp"

namespace heraldo::app {

Subcommand roster_command();

}  // namespace heraldo::app
