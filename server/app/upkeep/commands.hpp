#pragma once

#include "app/subcommand.hpp"

// The subcommands that look after a data folder.

namespace heraldo::app {

Subcommand backup_command();
Subcommand restore_command();
Subcommand key_command();
Subcommand doctor_command();

}  // namespace heraldo::app
