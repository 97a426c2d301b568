#include "app/services/play.hpp"

#include "app/http/routes/routes.hpp"

namespace heraldo::app {
namespace {

void post_command(Exchange& exchange) {
  const auto live = exchange.live_game();
  protocol::Command command = protocol::read_command(exchange.body());
  auto answer = [reply = exchange.reply, id = command.id](const host::JobResult& result) {
    if (result.kind == host::JobResult::Kind::not_saved) return reply(refusal_response(result.refusal));
    reply(json_text_response(answer_message(result, id), result.is_saved() ? 200 : 409));
  };
  send_command(exchange.services, live, exchange.bearer.value(), std::move(command), std::move(answer));
}

void show_view(Exchange& exchange) {
  const auto [live, bearer, viewer] = admit(exchange.services, exchange.request, exchange.parameter);
  net::Response response =
      json_text_response(live->subscribers().show(viewer, live->snapshot(), live->now()));
  // Phones ask for it when their signal is too weak for a socket.
  if (accepts_gzip(exchange.request)) set_gzipped_body(response, gzip(response.body));
  exchange.reply(std::move(response));
}

void demand_upgrade(Exchange& /*exchange*/) {
  throw BadInput("this address takes a WebSocket");
}

void scan_code(Exchange& exchange) {
  const auto live = exchange.live_game();
  const std::string code = exchange.fields().required("code").text(0, protocol::longest_id);
  Throttle& guesses = exchange.services.wrong_prop_codes;
  const std::string& by = exchange.bearer.value().by;
  if (guesses.wait(by, uptime()) > Throttle::Time()) {
    throw HttpError(429, "too_many", "Too many wrong codes: wait a moment.");
  }

  const auto prop = live->records().read_code(code);
  if (!prop) {
    guesses.spend(by, uptime());
    throw HttpError(404, "wrong_code", "No prop or badge of this game has that code.");
  }
  if (!prop->starts_with(badge_prefix)) return exchange.send({{"prop", *prop}});
  const auto* wearer = live->records().wearer_of(*prop);
  if (wearer == nullptr) throw HttpError(404, "wrong_code", "Nobody has that badge yet.");
  exchange.send({{"hero", wearer->id}});
}

void note_screen(Exchange& exchange) {
  const auto live = exchange.live_game();
  const host::Bearer& bearer = exchange.bearer.value();
  if (!bearer.is_player()) throw HttpError(403, "forbidden", "Only a player's phone can say that.");
  Fields fields = exchange.fields();
  const std::string page = fields.required("page").text(1, protocol::longest_id);
  const bool put_away = fields.required("put_away").boolean();
  const auto stop = fields.optional("stop_seen");

  host::Contact& contact = live->contacts()[bearer.by];
  if (stop) contact.stop_seen = stop->text(1, protocol::longest_id);
  if (!put_away) contact.page_on_screen = page;
  // A tab may say that it has gone after the next one has said that it has come.
  if (contact.page_on_screen.empty() || contact.page_on_screen == page) contact.put_away = put_away;
  exchange.send(Json::object());
}

}  // namespace

void add_play_routes(Router& router) {
  router.add(
      {"POST", "/api/games/{game}/commands", Access::in_play, post_command, protocol::largest_with_rules});
  // These two find out for themselves who is asking, since a public screen has no credential.
  router.add({"GET", "/api/games/{game}/view", Access::anyone, show_view});
  router.add({"GET", "/api/games/{game}/ws", Access::anyone, demand_upgrade});
  router.add({"POST", "/api/games/{game}/scan", Access::in_play, scan_code});
  router.add({"POST", "/api/games/{game}/screen", Access::member, note_screen});
}

}  // namespace heraldo::app
