#pragma once

#include "app/subcommand.hpp"

namespace heraldo::app {

Subcommand simulate_command();

}  // namespace heraldo::app
