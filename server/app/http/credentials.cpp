#include "app/http/credentials.hpp"

#include "app/http/responses.hpp"
#include "core/text.hpp"
#include "host/commands/dispatch.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::app {
namespace {

HttpError unauthorized() {
  return {401, "unauthorized", "This needs a valid key or token."};
}

std::string_view after_scheme(std::string_view authorization) {
  const std::string scheme = lower_case(authorization.substr(0, authorization.find(' ')));
  const std::size_t start = authorization.find_first_not_of(' ', scheme.size());
  if (scheme != "bearer" || start == std::string_view::npos) throw unauthorized();
  return authorization.substr(start);
}

Viewer own_viewer(const host::Bearer& bearer) {
  if (bearer.is_player()) return Viewer::seat(bearer.by);
  return host::is_official(bearer.by) ? Viewer::referee() : Viewer::marshal(bearer.by);
}

}  // namespace

host::Bearer authenticate(const Services& services, std::string_view credential) {
  auto bearer = services.access_keys.identify(credential);
  if (!bearer) throw unauthorized();
  return std::move(*bearer);
}

host::Bearer authenticate(const Services& services, const net::Request& request, Prefer prefer,
                          const std::optional<db::GameInfo>& game) {
  if (const std::string header = request.header("authorization"); !header.empty()) {
    return authenticate(services, after_scheme(header));
  }
  const auto marshal = bearer_of_cookie(services, request, marshal_cookie);
  if (prefer == Prefer::marshal || request.query.contains("station")) {
    if (!marshal) throw unauthorized();
    return *marshal;
  }
  const auto hero = bearer_of_cookie(services, request, hero_cookie);
  const bool hero_fits = hero && (!game || game->row == hero->game);
  if (hero_fits && prefer == Prefer::hero && !request.query.contains("desk")) return *hero;
  if (const auto referee = bearer_of_cookie(services, request, referee_cookie)) return *referee;
  if (marshal && (!hero || game)) return *marshal;
  // A desk whose login has lapsed must not carry on as the hero in the same browser.
  if (!hero || request.query.contains("desk")) throw unauthorized();
  return *hero;
}

Role role_of(std::string_view by) {
  if (by == host::the_referee) return Role::referee;
  return host::is_marshal(by) ? Role::marshal : Role::assistant;
}

HttpError spare_serves_nobody() {
  return {503, "spare", "This server is a spare, and serves no game until it takes over."};
}

void demand_serving(const Services& services) {
  if (services.spares.is_spare()) throw spare_serves_nobody();
}

std::shared_ptr<host::LiveGame> live_game_for(Services& services, const host::Bearer& bearer,
                                              const std::string& game) {
  auto live = services.host.open(game);
  if (!live) throw HttpError(404, "not_found", "There is no such game.");
  if (bearer.is_marshal()) live->contacts()[bearer.by].last = services.host.date();
  if (!bearer.is_player()) return live;
  if (bearer.game != live->info().row) throw HttpError(403, "forbidden", "That token is for another game.");
  if (live->records().find_seat(bearer.by) == nullptr) throw unauthorized();
  live->contacts()[bearer.by].last = services.host.date();
  return live;
}

Admission admit(Services& services, const net::Request& request, const std::string& game,
                const std::optional<std::string>& token) {
  if (const auto watch = request.query.find("watch"); watch != request.query.end()) {
    auto live = services.host.open(game);
    if (!live || !host::same_secret(watch->second, live->records().general.watch_key)) throw unauthorized();
    return {std::move(live), std::nullopt, Viewer::everyone()};
  }
  const host::Bearer bearer =
      token ? authenticate(services, *token)
            : authenticate(services, request, Prefer::hero, services.host.store().game_by_id(game));
  Admission admission{live_game_for(services, bearer, game), bearer, own_viewer(bearer)};
  if (const auto as = request.query.find("as"); as != request.query.end() && as->second != bearer.by) {
    // A hero's own view has its messages, and after the end all that was hidden.
    if (bearer.is_marshal() || !host::may_act_as(admission.live->records(), bearer.by, as->second)) {
      throw HttpError(403, "forbidden", "That hero is not yours to see.");
    }
    admission.viewer = Viewer::seat(as->second);
  }
  return admission;
}

}  // namespace heraldo::app
