#include "app/subcommand.hpp"

namespace heraldo::app {

std::vector<Subcommand> subcommands() {
  return {};
}

}  // namespace heraldo::app
