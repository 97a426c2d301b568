#pragma once

#include "app/cli/subcommands.hpp"
#include "app/services/services.hpp"

namespace heraldo::app {

struct ServeOptions {
  std::string data;
  std::string bind = "0.0.0.0";
  int port = 8080;
  std::string public_url;
  std::string pages;
  std::string spare_of;
  bool hide_key = false;

  // Those that say where it listens and keeps its data.
  std::vector<Argument> place_arguments();
  std::vector<Argument> arguments();
  // Throws BadInput.
  void check() const;
};

// Runs until it is told to stop. `on_ready` is called once the port is open and the banner printed.
Exit serve(const ServeOptions& options, const std::function<void(Services&)>& on_ready = {});

// What the organiser reads at the start: the phones' address, the referee's link and where the data is.
std::string banner(const Services& services, const ServeOptions& options, int port);

}  // namespace heraldo::app
