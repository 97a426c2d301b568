#include "app/http/cookies.hpp"

#include "app/http/origins.hpp"

namespace heraldo::app {
namespace {

constexpr int cookie_seconds = 30 * 24 * 60 * 60;

std::string name_with_port(const net::Request& request, std::string_view name) {
  return std::string(name) + "_" + port_asked_for(request);
}

}  // namespace

std::string cookie_of(const net::Request& request, std::string_view name) {
  const std::string cookies = "; " + request.header("cookie");
  const std::string marker = "; " + std::string(name) + "=";
  const std::size_t found = cookies.find(marker);
  if (found == std::string::npos) return "";
  const std::size_t start = found + marker.size();
  return cookies.substr(start, cookies.find(';', start) - start);
}

std::optional<host::Bearer> bearer_of_cookie(const Services& services, const net::Request& request,
                                             std::string_view name) {
  for (const std::string& each : {name_with_port(request, name), std::string(name)}) {
    const std::string value = cookie_of(request, each);
    if (value.empty()) continue;
    if (auto bearer = services.access_keys.identify(value)) return bearer;
  }
  return std::nullopt;
}

void set_cookie(net::Response& response, const Services& services, const net::Request& request,
                std::string_view name, const std::string& value) {
  std::string rest = "=" + value + "; Path=/; HttpOnly; SameSite=Lax; Max-Age=";
  rest += std::to_string(value.empty() ? 0 : cookie_seconds);
  if (came_by_https(request)) rest += "; Secure";

  const std::string own_name = name_with_port(request, name);
  const std::string bare = cookie_of(request, name);
  if (bare.empty() || bare == cookie_of(request, own_name) || services.access_keys.identify(bare)) {
    response.headers.emplace_back("Set-Cookie", std::string(name) + rest);
  }
  response.headers.emplace_back("Set-Cookie", own_name + rest);
}

}  // namespace heraldo::app
