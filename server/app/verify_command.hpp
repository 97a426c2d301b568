#pragma once

#include "app/subcommand.hpp"

namespace heraldo::app {

Subcommand verify_command();

}  // namespace heraldo::app
