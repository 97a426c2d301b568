#include "app/services/addresses.hpp"

#include <algorithm>

#include "core/bad_input.hpp"
#include "core/text.hpp"

namespace heraldo::app {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
}

// Lower is likelier.
std::tuple<bool, int, bool> doubt_about(const Interface& interface) {
  const bool is_virtual =
      interface.kind == InterfaceKind::virtual_adapter || interface.kind == InterfaceKind::tunnel;
  int range = 2;
  if (interface.address.starts_with("192.168.")) range = 0;
  if (starts_with_any(interface.address, {"10.", "172."})) range = 1;
  if (interface.address.starts_with("169.254.")) range = 3;
  return {is_virtual, range, interface.kind != InterfaceKind::wifi};
}

}  // namespace

std::string url_of(const std::string& address, int port) {
  const bool ipv6 = address.find(':') != std::string::npos;
  return "http://" + (ipv6 ? "[" + address + "]" : address) + ":" + std::to_string(port);
}

std::string bare_address(const std::string& address) {
  constexpr std::string_view mapped = "::ffff:";
  return address.substr(address.starts_with(mapped) ? mapped.size() : 0);
}

bool is_localhost(const std::string& address) {
  const std::string bare = bare_address(address);
  return bare == "localhost" || bare == "127.0.0.1" || bare == "::1" || bare == "[::1]";
}

bool is_loopback(const std::string& address) {
  return is_localhost(address) || bare_address(address).starts_with("127.");
}

bool is_own_address(const std::string& address) {
  return is_localhost(address) ||
         std::ranges::count(network_interfaces(), bare_address(address), &Interface::address) > 0;
}

std::vector<Interface> likeliest_first(std::vector<Interface> interfaces) {
  std::ranges::stable_sort(interfaces, {}, doubt_about);
  return interfaces;
}

std::string tidy_url(std::string url) {
  const std::string given = shorten(url, 80);
  url = lower_case(url);
  if (url.ends_with('/')) url.pop_back();
  const std::size_t host_start = url.find("://") + 3;
  if (!starts_with_any(url, {"http://", "https://"}) || host_start == url.size() ||
      url.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]", host_start) != std::string::npos) {
    throw BadInput("the address must be like http://192.168.1.20:8080, with no path, not " + given);
  }
  return url;
}

Addresses::Addresses(host::Host& host, std::string bound_to, int port, const std::string& public_url)
    : host_(host), bound_to_(std::move(bound_to)), port_(port) {
  const auto kept = [&](const char* key) {
    return host.store().record(db::no_game, "server", key).value_or("");
  };
  given_ = public_url.empty() ? kept("given_url") : tidy_url(public_url);
  chosen_ = kept("chosen_url");
}

std::vector<Address> Addresses::candidates() const {
  if (is_in_container()) return {};
  if (bound_to_ != "0.0.0.0" && bound_to_ != "::") return {{url_of(bound_to_, port_), ""}};
  std::vector<Address> found;
  for (const Interface& each : likeliest_first(network_interfaces()))
    found.push_back({url_of(each.address, port_), each.name});
  return found;
}

bool Addresses::is_candidate(const std::string& url) const {
  return std::ranges::any_of(candidates(), [&](const Address& address) { return address.url == url; });
}

std::string Addresses::url() const {
  if (!given_.empty()) return given_;
  if (is_candidate(chosen_)) return chosen_;
  const std::vector<Address> found = candidates();
  return found.empty() ? "http://localhost:" + std::to_string(port_) : found.front().url;
}

std::string Addresses::local_url() const {
  const bool takes_loopback = is_localhost(bound_to_) || bound_to_ == "0.0.0.0" || bound_to_ == "::";
  return takes_loopback ? "http://localhost:" + std::to_string(port_) : url_of(bound_to_, port_);
}

void Addresses::note_client(const std::string& address) {
  phone_seen_ = phone_seen_ || !is_own_address(address);
}

void Addresses::choose(const std::string& url) {
  const std::string chosen = tidy_url(url);
  const std::string given = is_candidate(chosen) ? "" : chosen;
  host_.commit([&] {
    host_.store().put(db::no_game, {"server", "given_url", given});
    host_.store().put(db::no_game, {"server", "chosen_url", chosen});
  });
  given_ = given;
  chosen_ = chosen;
}

}  // namespace heraldo::app
