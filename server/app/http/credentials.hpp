#pragma once

#include "app/services.hpp"
#include "net/server.hpp"

namespace heraldo::app {

inline constexpr std::string_view hero_cookie = "heraldo_hero";
inline constexpr std::string_view referee_cookie = "heraldo_referee";

// Whom a browser with both cookies speaks as.
enum class Prefer { hero, referee };

std::string cookie_of(const net::Request& request, std::string_view name);
// An empty value clears it.
void set_cookie(net::Response& response, const Services& services, std::string_view name,
                const std::string& value);

// From the Authorization header, or else from a cookie. Throws 401. A hero's cookie for another game than
// `game` gives way to a referee's.
host::Bearer authenticate(const Services& services, const net::Request& request, Prefer prefer,
                          const std::optional<db::GameCard>& game = std::nullopt);
host::Bearer authenticate(const Services& services, std::string_view credential);

// The game, for a bearer who has a place in it. Throws 403 or 404.
std::shared_ptr<host::Table> table_for(Services& services, const host::Bearer& bearer,
                                       const std::string& game);

// A game as somebody may see it, with the point of view that the query asks for.
struct Admission {
  std::shared_ptr<host::Table> table;
  std::optional<host::Bearer> bearer;  // none for a public screen
  Viewer viewer;
};

// `token` comes from a socket's hello, and stands in for the request's own credential.
Admission admit(Services& services, const net::Request& request, const std::string& game,
                const std::optional<std::string>& token = std::nullopt);

}  // namespace heraldo::app
