#include "app/field_command.hpp"
#include "app/script_command.hpp"
#include "app/serve_command.hpp"
#include "app/subcommand.hpp"

namespace heraldo::app {

std::vector<Subcommand> subcommands() {
  return {serve_command(), script_command(), field_command()};
}

}  // namespace heraldo::app
