#pragma once

#include "app/subcommand.hpp"

namespace heraldo::app {

// `heraldo field plan`, `measure` and `table`.
Subcommand field_command();

}  // namespace heraldo::app
