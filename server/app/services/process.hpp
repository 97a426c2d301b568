#pragma once

#include <filesystem>
#include <functional>

#include "core/outcome.hpp"

namespace heraldo::app {

struct Services;

// What a route may ask of the program as a whole.
class Process {
 public:
  // Gets the new services, and the folder where the old database now is. It may use no others.
  using Reopened = std::function<void(Services& fresh, const Outcome<std::filesystem::path>& set_aside_in)>;

  virtual ~Process() = default;

  virtual int port() const = 0;
  // Saves, says goodbye to the phones, and exits.
  virtual void stop() = 0;
  // Closes the games, sets the database aside, and opens the one in that folder in its place. HTTP
  // connections stay open. If it cannot be used, the old database is put back.
  virtual void replace_database(std::filesystem::path incoming, Reopened then) = 0;
};

}  // namespace heraldo::app
