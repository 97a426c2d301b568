#pragma once

#include "app/subcommand.hpp"

namespace heraldo::app {

Subcommand script_command();

}  // namespace heraldo::app
