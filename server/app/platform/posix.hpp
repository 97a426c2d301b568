#pragma once

#include "app/platform/platform.hpp"

// posix.cpp holds what Linux and macOS share. This is what it asks of each.

namespace heraldo::app {

// As many as a process may ask for, whatever its hard limit says.
std::uint64_t most_open_files();
InterfaceKind interface_kind(const std::string& name, bool point_to_point);

}  // namespace heraldo::app
