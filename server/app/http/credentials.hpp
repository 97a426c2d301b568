#pragma once

#include "app/http/cookies.hpp"
#include "app/http/responses.hpp"

namespace heraldo::app {

// Whom a browser with several cookies speaks as.
enum class Prefer { hero, referee, marshal };

// From the Authorization header, or else from a cookie. Throws 401. A hero's cookie for another game than
// `game` gives way to a referee's. A marshal's counts if the query has `station`, or if no other does.
host::Bearer authenticate(const Services& services, const net::Request& request, Prefer prefer,
                          const std::optional<db::GameInfo>& game = std::nullopt);
host::Bearer authenticate(const Services& services, std::string_view credential);

HERALDO_ENUM(Role, referee, assistant, marshal)

// Of one who is no player.
Role role_of(std::string_view by);

// The game, for a bearer who has a place in it. Throws 403 or 404.
std::shared_ptr<host::LiveGame> live_game_for(Services& services, const host::Bearer& bearer,
                                              const std::string& game);

// A game as somebody may see it, with the point of view that the query asks for.
struct Admission {
  std::shared_ptr<host::LiveGame> live;
  std::optional<host::Bearer> bearer;  // none for a public screen
  Viewer viewer;
};

// `token` comes from a socket's hello, and stands in for the request's own credential.
Admission admit(Services& services, const net::Request& request, const std::string& game,
                const std::optional<std::string>& token = std::nullopt);

HttpError spare_serves_nobody();
// For whoever has waited since arriving: this server may have stood down meanwhile.
void demand_serving(const Services& services);

}  // namespace heraldo::app
