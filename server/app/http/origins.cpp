#include "app/http/origins.hpp"

#include <algorithm>
#include <array>

#include "app/services/addresses.hpp"
#include "core/text.hpp"

namespace heraldo::app {
namespace {

std::string authority_of(const std::string& url) {
  const std::size_t scheme_end = url.find("://");
  return scheme_end == std::string::npos ? "" : url.substr(scheme_end + 3);
}

std::string without_port(const std::string& authority) {
  return authority.substr(0, authority.starts_with('[') ? authority.find(']') + 1 : authority.find(':'));
}

// A name means the same with a dot at its end.
std::string name_in(const std::string& authority) {
  std::string name = without_port(lower_case(authority));
  if (name.ends_with('.')) name.pop_back();
  return name;
}

bool is_ip_address(const std::string& name) {
  return name.starts_with('[') || name.find_first_not_of("0123456789.") == std::string::npos;
}

// Nobody can register these on the internet.
bool is_private_name(const std::string& name) {
  constexpr std::array endings{".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".test"};
  return name.find('.') == std::string::npos ||
         std::ranges::any_of(endings, [&](const char* end) { return name.ends_with(end); });
}

}  // namespace

bool is_own_host(const std::string& host_header, const std::string& public_url) {
  const std::string name = name_in(host_header);
  if (is_ip_address(name) || name == "localhost" || name.ends_with(".localhost") ||
      name.ends_with(".local")) {
    return true;
  }
  const std::string public_name = name_in(authority_of(public_url));
  return is_ip_address(public_name) ? is_private_name(name) : name == public_name;
}

bool names_this_machine(const std::string& host_header) {
  return is_localhost(name_in(host_header));
}

bool is_own_origin(const net::Request& request, const std::string& public_url) {
  const std::string origin = lower_case(request.header("origin"));
  if (origin.empty() || origin == public_url) return true;
  const std::string authority = authority_of(origin);
  return !authority.empty() && authority == lower_case(request.header("host"));
}

std::string port_asked_for(const net::Request& request) {
  const std::string authority = request.header("host");
  const std::string digits = authority.substr(authority.find_last_not_of("0123456789") + 1);
  return !digits.empty() && authority.ends_with(":" + digits) ? digits : "80";
}

bool came_by_https(const net::Request& request) {
  return lower_case(request.header("origin")).starts_with("https:") ||
         lower_case(request.header("x-forwarded-proto")).starts_with("https");
}

std::string client_address(const net::Request& request, const std::string& public_url) {
  const std::string forwarded = request.header("x-forwarded-for");
  if (forwarded.empty() || !is_loopback(request.peer) || !public_url.starts_with("https:"))
    return request.peer;
  // The proxy adds the last one. Those before it are the client's own word.
  return forwarded.substr(forwarded.find_last_of(", ") + 1);
}

}  // namespace heraldo::app
