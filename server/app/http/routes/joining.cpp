#include "app/http/cookies.hpp"
#include "app/http/guesses.hpp"
#include "app/http/routes/routes.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "host/records/care.hpp"
#include "host/records/seating.hpp"
#include "host/records/secrets.hpp"
#include "roster/spelling.hpp"

// A player's ways to a seat: by the game's code, or by their own recovery code.

namespace heraldo::app {
namespace {

using protocol::longest_id;
using protocol::longest_name;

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

}  // namespace

void add_joining_routes(Router& router) {
  router.add({"POST", "/api/lobby", Access::anyone, show_lobby});
  router.add({"POST", "/api/join", Access::anyone, join_game});
  router.add({"POST", "/api/recover", Access::anyone, recover_hero});
  router.add({"POST", "/api/whose", Access::anyone, show_whose});
}

}  // namespace heraldo::app
