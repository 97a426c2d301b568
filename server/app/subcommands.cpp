#include "app/bots_command.hpp"
#include "app/demo_command.hpp"
#include "app/field_command.hpp"
#include "app/roster_command.hpp"
#include "app/script_command.hpp"
#include "app/serve_command.hpp"
#include "app/simulate_command.hpp"
#include "app/subcommand.hpp"
#include "app/upkeep/commands.hpp"
#include "app/verify_command.hpp"

namespace heraldo::app {

std::vector<Subcommand> subcommands() {
  return {serve_command(),  script_command(),   verify_command(),  field_command(),
          roster_command(), simulate_command(), demo_command(),    bots_command(),
          doctor_command(), backup_command(),   restore_command(), key_command()};
}

}  // namespace heraldo::app
