#pragma once

#include "app/services/services.hpp"
#include "net/server.hpp"

// A browser sends a machine's cookies to all of its ports. So each login is kept under a name with the port,
// such as heraldo_hero_8080, and under the bare name too unless another server is using that.

namespace heraldo::app {

inline constexpr std::string_view hero_cookie = "heraldo_hero";
inline constexpr std::string_view referee_cookie = "heraldo_referee";
// Apart from the referee's, who may try a marshal's link on the laptop.
inline constexpr std::string_view marshal_cookie = "heraldo_marshal";

// Empty if there is none.
std::string cookie_of(const net::Request& request, std::string_view name);

std::optional<host::Bearer> bearer_of_cookie(const Services& services, const net::Request& request,
                                             std::string_view name);

// An empty value clears it.
void set_cookie(net::Response& response, const Services& services, const net::Request& request,
                std::string_view name, const std::string& value);

}  // namespace heraldo::app
