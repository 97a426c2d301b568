#include <array>

#include <winsock2.h>
#include <ws2tcpip.h>

// This needs the sockets' headers first.
#include <iphlpapi.h>

#include "app/platform/platform.hpp"

namespace heraldo::app {
namespace {

// Names are no guide here: they are translated, and VirtualBox's adapter is called "Ethernet 2".
InterfaceKind kind_of(const IP_ADAPTER_ADDRESSES& adapter) {
  if (adapter.IfType == IF_TYPE_IEEE80211) return InterfaceKind::wifi;
  if (adapter.IfType != IF_TYPE_ETHERNET_CSMACD) return InterfaceKind::tunnel;
  // Those of Hyper-V, WSL and VirtualBox pass for Ethernet too, but have no hardware, or lead to no router.
  MIB_IF_ROW2 details{.InterfaceLuid = adapter.Luid};
  const bool is_hardware =
      GetIfEntry2(&details) == NO_ERROR && details.InterfaceAndOperStatusFlags.HardwareInterface != FALSE;
  const bool has_router = adapter.FirstGatewayAddress != nullptr;
  return is_hardware && has_router ? InterfaceKind::cable : InterfaceKind::virtual_adapter;
}

// The first is the head of a linked list, which fills the rest. Empty if there is none.
std::vector<IP_ADAPTER_ADDRESSES> list_adapters() {
  constexpr ULONG wanted =
      GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> list;
  ULONG bytes = 16 * 1024;
  ULONG status = ERROR_BUFFER_OVERFLOW;
  while (status == ERROR_BUFFER_OVERFLOW) {
    list.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    status = GetAdaptersAddresses(AF_INET, wanted, nullptr, list.data(), &bytes);
  }
  if (status != NO_ERROR) list.clear();
  return list;
}

std::string dotted(const SOCKET_ADDRESS& address) {
  std::array<char, INET_ADDRSTRLEN> text{};
  inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(address.lpSockaddr)->sin_addr, text.data(), text.size());
  return text.data();
}

}  // namespace

std::vector<Interface> network_interfaces() {
  std::vector<Interface> found;
  const std::vector<IP_ADAPTER_ADDRESSES> list = list_adapters();
  if (list.empty()) return found;
  for (const auto* adapter = list.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    const std::string name = std::filesystem::path(adapter->FriendlyName).string();
    for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
      found.push_back({name, dotted(each->Address), kind_of(*adapter)});
    }
  }
  return found;
}

}  // namespace heraldo::app
