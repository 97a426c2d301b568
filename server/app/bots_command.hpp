#pragma once

#include "app/subcommand.hpp"

namespace heraldo::app {

Subcommand bots_command();

}  // namespace heraldo::app
