#include "app/services/addresses.hpp"

#include <doctest/doctest.h>

#include "app/platform/linux_interfaces.hpp"

namespace heraldo::app {
namespace {

std::string likeliest_of(std::vector<Interface> interfaces) {
  return likeliest_first(std::move(interfaces)).front().name;
}

Interface on_linux(const std::string& name, const std::string& address, bool point_to_point = false) {
  return {name, address, linux_interface_kind(name, point_to_point)};
}

TEST_CASE("with a VPN or a virtual machine up, the Wi-Fi's address is the likeliest") {
  const Interface wifi = on_linux("wlp3s0", "10.0.0.7");
  CHECK(likeliest_of({on_linux("tun0", "192.168.9.2"), wifi}) == wifi.name);
  CHECK(likeliest_of({on_linux("office", "192.168.9.2", true), wifi}) == wifi.name);
  CHECK(likeliest_of({on_linux("docker0", "172.17.0.1"), on_linux("virbr0", "192.168.122.1"), wifi}) ==
        wifi.name);
}

TEST_CASE("an interface is judged by its kind, whatever the system calls it") {
  const Interface wifi{"Conexión inalámbrica", "10.0.0.7", InterfaceKind::wifi};
  CHECK(likeliest_of({{"Ethernet 2", "192.168.56.1", InterfaceKind::virtual_adapter}, wifi}) == wifi.name);
  CHECK(likeliest_of({{"Ethernet", "10.1.0.4", InterfaceKind::cable}, wifi}) == wifi.name);
}

TEST_CASE("a cable to a router comes before a Wi-Fi that got no address") {
  CHECK(likeliest_of({on_linux("wlan0", "169.254.3.4"), on_linux("eth0", "192.168.1.20")}) == "eth0");
}

}  // namespace
}  // namespace heraldo::app
