#include "app/http/cookies.hpp"
#include "app/http/guesses.hpp"
#include "app/http/routes/routes.hpp"
#include "app/services/tickets.hpp"

// Logging in with a key, logging out, and telling a phone whose it is.

namespace heraldo::app {
namespace {

std::optional<host::Bearer> holder_of(const Exchange& exchange, const std::string& key) {
  const Services& services = exchange.services;
  if (redeem_ticket(services.data_folder, key)) return host::Bearer{std::string(host::the_referee)};
  if (auto bearer = services.access_keys.identify(key)) return bearer;
  // A used ticket comes back from the history of the browser that it logged in.
  auto known = bearer_of_cookie(services, exchange.request, referee_cookie);
  return looks_like_ticket(key) && known && known->is_referee() ? known : std::nullopt;
}

void log_in(Exchange& exchange) {
  const std::string key = exchange.fields().required("key").text(0, 1000);
  const auto bearer = holder_of(exchange, key);
  const HttpError wrong_key(401, "unauthorized", "That is not a referee's key.");
  answer_guess(exchange, bearer && !bearer->is_player(), wrong_key, [bearer, key](Exchange& later) {
    const host::AccessKeys& access_keys = later.services.access_keys;
    const host::Assistant* assistant = access_keys.find(bearer.value().by);
    net::Response response = json_response(
        {{"role", role_of(bearer.value().by)}, {"name", assistant != nullptr ? assistant->name : ""}});
    // A given key may hold letters that a cookie cannot.
    set_cookie(response, later.services, later.request,
               bearer.value().is_marshal() ? marshal_cookie : referee_cookie,
               assistant != nullptr ? key : access_keys.link_key());
    later.reply(std::move(response));
  });
}

void forget_hero(Exchange& exchange) {
  net::Response response = json_response(Json::object());
  set_cookie(response, exchange.services, exchange.request, hero_cookie, "");
  exchange.reply(std::move(response));
}

void show_me(Exchange& exchange) {
  const host::Bearer& bearer = exchange.bearer.value();
  // A marshal's camera opens a badge on the players' page, which has to pass it on.
  if (bearer.is_marshal()) {
    return exchange.reply(
        error_response(401, {"unauthorized", "This needs a player's token.", {{"obstacle", "marshal"}}}));
  }
  const auto info = exchange.services.host.store().game_by_row(bearer.game);
  if (!info) throw HttpError(401, "unauthorized", "This needs a player's token.");
  const auto live = live_game_for(exchange.services, bearer, info->id);
  const host::Seat& seat = *live->records().find_seat(bearer.by);
  const Pairing& pairing = exchange.services.spares.pairing();
  exchange.send({{"game", info->id},
                 {"hero", seat.id},
                 {"name", seat.name},
                 {"ruleset", info->ruleset},
                 {"recovery_code", seat.recovery_code},
                 {"removed", live->game().has_left(seat.id)},
                 {"spare", pairing.spare_url.empty() ? Json() : Json(pairing.spare_url)},
                 {"takeovers", pairing.takeovers}});
}

}  // namespace

void add_login_routes(Router& router) {
  router.add({"POST", "/api/login", Access::anyone, log_in});
  router.add({"POST", "/api/leave", Access::anyone, forget_hero});
  router.add({"GET", "/api/me", Access::in_play, show_me});
}

}  // namespace heraldo::app
