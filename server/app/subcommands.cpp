#include "app/script_command.hpp"
#include "app/subcommand.hpp"

namespace heraldo::app {

std::vector<Subcommand> subcommands() {
  return {script_command()};
}

}  // namespace heraldo::app
