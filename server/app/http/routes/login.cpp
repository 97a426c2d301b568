#include "app/http/origins.hpp"
#include "app/http/routes/routes.hpp"
#include "app/services/tickets.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "host/records/care.hpp"
#include "host/records/seating.hpp"
#include "host/records/secrets.hpp"
#include "roster/spelling.hpp"

// The ways in: by a join code, a recovery code or a key.

namespace heraldo::app {
namespace {

using protocol::longest_id;
using protocol::longest_name;

constexpr Throttle::Time shortest_wait{250};
constexpr Throttle::Time longest_wait{10'000};

HttpError too_many_guesses() {
  return {429, "too_many", "Too many wrong codes came from your address: wait a moment."};
}

// Once an address has used up its wrong guesses, every try from it waits its turn, right or wrong, so that
// the wait tells a guesser nothing. The queue moves fast enough for a crowd behind the same router to get in.
Throttle::Time login_delay(Exchange& exchange, bool is_right) {
  Services& services = exchange.services;
  const std::string address = client_address(exchange.request, services.addresses.given_url());
  const Throttle::Time now = uptime();
  if (services.wrong_login_codes.wait(address, now) == Throttle::Time()) {
    if (!is_right) services.wrong_login_codes.spend(address, now);
    return {};
  }
  const Throttle::Time queue = services.login_queue.wait(address, now);
  if (queue > longest_wait) throw too_many_guesses();
  services.login_queue.spend(address, now);
  return queue + shortest_wait;
}

void answer_guess(Exchange& exchange, bool is_right, const HttpError& if_wrong,
                  std::function<void(Exchange&)> if_right) {
  const Throttle::Time wait = login_delay(exchange, is_right);
  const HttpError refusal = wait > Throttle::Time() ? too_many_guesses() : if_wrong;
  auto answer = [exchange, is_right, refusal, if_right = std::move(if_right)]() mutable {
    try {
      if (!is_right) throw HttpError(refusal);
      if_right(exchange);
    } catch (const std::exception&) {
      exchange.reply(exception_response());
    }
  };
  if (wait == Throttle::Time()) return answer();
  exchange.services.loop.after(wait, std::move(answer));
}

void with_game(Exchange& exchange, const std::optional<db::GameInfo>& info,
               std::function<void(Exchange&, const std::shared_ptr<host::LiveGame>&)> then) {
  const HttpError wrong_code(404, "wrong_code", "Nothing has that code.");
  answer_guess(
      exchange, info.has_value(), wrong_code, [info, wrong_code, then = std::move(then)](Exchange& later) {
        const db::GameInfo& game = info.value();
        const std::string id =
            host::related_games_of(later.services.host.store(), game.row).successor.value_or(game.id);
        later.once_loaded(id, [id, wrong_code, then](Exchange& loaded) {
          const auto live = loaded.services.host.open(id);
          if (!live || live->is_imported()) throw HttpError(wrong_code);
          then(loaded, live);
        });
      });
}

std::optional<db::GameInfo> game_with_code(Exchange& exchange, Fields& fields) {
  return exchange.services.host.store().game_by_code(
      host::tidy_code(fields.required("code").text(0, longest_id)));
}

// Replies with a new token for the seat that `find_seat` gives, once it is on disk. It gives none
// to a player who has to wait for the referee.
void hand_over_seat(Exchange& exchange, const std::shared_ptr<host::LiveGame>& live,
                    std::function<Outcome<std::optional<SeatId>>(host::PendingChanges&)> find_seat) {
  struct Ticket {
    SeatId hero;
    std::string token;
  };
  const auto ticket = std::make_shared<Ticket>();
  auto work = [ticket,
               find_seat = std::move(find_seat)](host::PendingChanges& pending) -> std::optional<Refusal> {
    const auto seat = find_seat(pending);
    if (!seat) return seat.refusal();
    if (const auto& hero = *seat) *ticket = {*hero, host::issue_token(pending, *hero)};
    return std::nullopt;
  };
  auto done = [ticket, live, &services = exchange.services, request = exchange.request,
               reply = exchange.reply](const host::JobResult& result) {
    if (!result.is_saved()) return reply(refusal_response(result.refusal));
    if (ticket->token.empty()) {
      return reply(refusal_response({"waiting", "The referee has been asked. Send the same join again."}));
    }
    live->contacts()[ticket->hero].last = services.host.date();
    net::Response response =
        json_response({{"game", live->info().id}, {"hero", ticket->hero}, {"token", ticket->token}});
    set_cookie(response, services, request, hero_cookie, ticket->token);
    reply(std::move(response));
  };
  exchange.services.host.submit({live, std::move(work), std::move(done)});
}

Json describe_seat(const host::Seat& seat) {
  Json described{{"hero", seat.id}, {"name", seat.name}, {"number", seat.number}, {"bot", !seat.person}};
  if (!seat.group.empty()) described["group"] = seat.group;
  return described;
}

Json describe_lobby(const host::LiveGame& live, const std::optional<std::string>& name) {
  const db::GameInfo& info = live.info();
  Json lobby{{"game", info.id},
             {"name", info.name},
             {"ruleset", info.ruleset},
             {"phase", live.game().phase()},
             {"unclaimed", Json::array()}};
  // Whoever waits to join is in the park too.
  const host::GeneralRecord& general = live.records().general;
  if (general.emergency) lobby["emergency"] = {{"meeting_point", general.details.meeting_point}};
  if (name) lobby["namesakes"] = Json::array();
  const roster::Words sought = roster::words_in(name.value_or(""));
  for (const host::Seat& seat : live.records().seats) {
    if (host::is_open_to_claim(live.game(), seat)) {
      // The code that opens this list stands on the public screen.
      lobby["unclaimed"].emplace_back(describe_seat(seat))["name"] = host::public_name(live.records(), seat);
    }
    if (!name || seat.left) continue;
    if (seat.name == *name || (!sought.empty() && roster::words_in(seat.name) == sought)) {
      lobby["namesakes"].push_back(describe_seat(seat));
    }
  }
  return lobby;
}

// Where a name is not needed, programs have always been free to send a blank one.
std::optional<std::string> optional_name(Fields& fields) {
  const auto given = fields.optional("name");
  if (!given || !given->json().is_string() || !is_label(given->json().get<std::string>()))
    return std::nullopt;
  return given->label(longest_name);
}

void show_lobby(Exchange& exchange) {
  Fields fields = exchange.fields();
  const auto name = optional_name(fields);
  with_game(exchange, game_with_code(exchange, fields),
            [name](Exchange& later, const auto& live) { later.send(describe_lobby(*live, name)); });
}

std::optional<SeatId> hero_of_sender(const Exchange& exchange) {
  try {
    const host::Bearer bearer = authenticate(exchange.services, exchange.request, Prefer::hero);
    return bearer.is_player() ? std::optional(bearer.by) : std::nullopt;
  } catch (const HttpError&) {
    return std::nullopt;
  }
}

void join_game(Exchange& exchange) {
  Fields fields = exchange.fields();
  host::JoinRequest request;
  if (const auto claim = fields.optional("claim")) request.claim = claim->text(1, longest_id);
  request.name =
      request.claim ? optional_name(fields).value_or("") : fields.required("name").label(longest_name);
  if (const auto id = fields.optional("id")) request.id = id->text(16, longest_id);

  with_game(exchange, game_with_code(exchange, fields), [request](Exchange& later, const auto& live) mutable {
    request.already_is = hero_of_sender(later);
    hand_over_seat(later, live,
                   [request](host::PendingChanges& pending) { return host::join(pending, request); });
  });
}

// Looked up again when it is used, since a code may be renewed while its sender waits at the door.
const host::Seat* seat_with_code(const host::PrivateRecords& records, const std::string& code) {
  return find_where(records.seats,
                    [&](const host::Seat& seat) { return host::same_code(seat.recovery_code, code); });
}

void with_recovery_code(Exchange& exchange, void (*then)(Exchange&, const std::shared_ptr<host::LiveGame>&,
                                                         const std::string& code)) {
  db::Store& store = exchange.services.host.store();
  const std::string code = host::tidy_code(exchange.fields().required("code").text(0, longest_id));
  const auto login = store.login(host::recovery_hash(code));
  with_game(exchange, login ? store.game_by_row(login->game) : std::nullopt,
            [code, then](Exchange& later, const auto& live) { then(later, live, code); });
}

void recover_hero(Exchange& exchange) {
  with_recovery_code(
      exchange, [](Exchange& later, const std::shared_ptr<host::LiveGame>& live, const std::string& code) {
        hand_over_seat(later, live, [code](host::PendingChanges& pending) -> Outcome<std::optional<SeatId>> {
          const host::Seat* seat = seat_with_code(pending.records(), code);
          if (seat == nullptr) return Refusal{"not_found", "That hero is gone."};
          return std::optional(seat->id);
        });
      });
}

void show_whose(Exchange& exchange) {
  with_recovery_code(
      exchange, [](Exchange& later, const std::shared_ptr<host::LiveGame>& live, const std::string& code) {
        const host::Seat* seat = seat_with_code(live->records(), code);
        if (seat == nullptr) throw HttpError(404, "not_found", "That hero is gone.");
        later.send(
            {{"game", live->info().id}, {"hero", seat->id}, {"name", seat->name}, {"number", seat->number}});
      });
}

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
  router.add({"POST", "/api/lobby", Access::anyone, show_lobby});
  router.add({"POST", "/api/join", Access::anyone, join_game});
  router.add({"POST", "/api/recover", Access::anyone, recover_hero});
  router.add({"POST", "/api/whose", Access::anyone, show_whose});
  router.add({"POST", "/api/login", Access::anyone, log_in});
  router.add({"POST", "/api/leave", Access::anyone, forget_hero});
  router.add({"GET", "/api/me", Access::in_play, show_me});
}

}  // namespace heraldo::app
