#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "app/platform/platform.hpp"

namespace heraldo::app {

// On Linux the drivers and programs that make an interface name it after what it is.
inline InterfaceKind linux_interface_kind(std::string_view name, bool point_to_point) {
  constexpr std::array virtual_prefixes{"docker", "br-", "veth", "virbr", "vmnet",     "vboxnet", "lx",
                                        "podman", "tun", "tap",  "wg",    "tailscale", "zt"};
  if (point_to_point) return InterfaceKind::tunnel;
  if (std::ranges::any_of(virtual_prefixes, [&](const char* prefix) { return name.starts_with(prefix); })) {
    return InterfaceKind::virtual_adapter;
  }
  return name.starts_with("wl") ? InterfaceKind::wifi : InterfaceKind::cable;
}

}  // namespace heraldo::app
