#include "app/http/routes/routes.hpp"
#include "app/rulesets.hpp"
#include "app/services/field_plans.hpp"
#include "app/services/log_copies.hpp"
#include "core/text.hpp"
#include "field/park/park_json.hpp"
#include "host/games/lifecycle.hpp"
#include "replay/free_text.hpp"
#include "replay/verify.hpp"
#include "roster/spelling.hpp"

namespace heraldo::app {
namespace {

constexpr std::size_t largest_import = 64 * protocol::mebibyte;

// Starting afresh takes a player's login on to the new game.
bool has_played_in(db::Store& store, const db::GameInfo& info, const host::Bearer& player) {
  if (player.game == info.row) return true;
  const auto later = host::successors_of(store, info.row);
  return std::ranges::find(later, player.game, &db::GameInfo::row) != later.end() &&
         host::load_records(store, info.row).find_seat(player.by) != nullptr;
}

std::shared_ptr<LogCopy> copy_for(const Exchange& exchange, LogCopies& copies) {
  const auto info = exchange.services.host.store().game_by_id(exchange.parameter);
  if (!info) throw HttpError(404, "not_found", "There is no such game.");
  const host::Bearer& bearer = exchange.bearer.value();
  if (bearer.is_player() && !has_played_in(exchange.services.host.store(), *info, bearer)) {
    throw HttpError(403, "forbidden", "That token is for another game.");
  }
  if (bearer.is_player() && !info->ended) {
    throw HttpError(403, "forbidden", "Players get the log and the replay once the game has ended.");
  }
  return copies.of(*info);
}

void hide_names(replay::Labels& labels) {
  for (auto& [id, player] : labels.players) player.name = "#" + std::to_string(player.number);
}

void replace_names(replay::Labels& labels, const Json& body) {
  Fields fields = Value(body).fields();
  if (const auto name = fields.optional("name")) labels.name = name->label(protocol::longest_text);
  if (const auto players = fields.optional("players")) {
    for (const auto& [id, name] : players->fields().all()) {
      if (!labels.players.contains(id)) throw BadInput(name.path() + " is no hero of this game");
      labels.players.at(id).name = name.label(protocol::longest_name);
    }
  }
  fields.finish();
}

// Whether a reason, say, would give away a name that these labels replace.
bool names_anyone(const std::string& text, const replay::Log& log, const replay::Labels& labels) {
  const roster::Words typed = roster::words_in(text);
  return std::ranges::any_of(log.labels.players, [&](const auto& player) {
    const auto& [id, real] = player;
    return labels.players.at(id) != real &&
           std::ranges::find_first_of(typed, roster::words_in(real.name)) != typed.end();
  });
}

std::string log_text(const replay::Log& log, const replay::Labels& labels, bool hides_text) {
  if (!hides_text && labels.players == log.labels.players) return replay::write_log(log, labels);
  const replay::RedactedLog redacted = replay::without_free_text(log);
  return replay::write_log(hides_text || names_anyone(redacted.erased, log, labels) ? redacted.log : log,
                           labels);
}

void send_log(Exchange& exchange, LogCopies& copies) {
  const auto copy = copy_for(exchange, copies);
  replay::Labels labels = copy->log().labels;
  if (const auto names = exchange.query("names")) {
    if (*names != "hidden") throw BadInput("names must be hidden, or be left out");
    hide_names(labels);
  }
  if (exchange.request.method == "POST") replace_names(labels, exchange.body());
  const auto text = exchange.query("text");
  if (text && text != "hidden") throw BadInput("text must be hidden, or be left out");
  exchange.send_from_worker(
      "replay " + exchange.parameter, [copy, labels = std::move(labels), game = exchange.parameter, text] {
        net::Response response{200, "application/x-ndjson", log_text(copy->log(), labels, text.has_value())};
        response.headers.emplace_back("Content-Disposition",
                                      "attachment; filename=\"heraldo-" + game + ".jsonl\"");
        return response;
      });
}

void send_summary(Exchange& exchange, LogCopies& copies) {
  exchange.send_from_worker("replay " + exchange.parameter, [copy = copy_for(exchange, copies)] {
    return json_text_response(copy->built().replay.summary);
  });
}

void send_replay(Exchange& exchange, LogCopies& copies) {
  exchange.send_from_worker("replay " + exchange.parameter, [copy = copy_for(exchange, copies),
                                                             packs = accepts_gzip(exchange.request)] {
    net::Response response = json_text_response(packs ? copy->built().gzipped : copy->built().replay.whole);
    if (packs) response.headers.emplace_back("Content-Encoding", "gzip");
    return response;
  });
}

struct Arrival {
  replay::Log log;
  const Ruleset* ruleset = nullptr;
  bool ended = false;
};

void check_attachments(const replay::LogFile& file) {
  for (const auto& [name, body] : file.log.labels.attachments) {
    try {
      if (name != plan_attachment) throw BadInput("this Heraldo does not know it");
      field::read_plan(Value(parse_json(body)));
    } catch (const BadInput& error) {
      throw file.fault(0, "its attachment " + shorten(name, 40) + ": " + error.what());
    }
  }
}

Arrival examine_upload(const std::string& bytes) {
  replay::LogFile file = replay::read_log(bytes);
  const replay::Report report = replay::verify(file, rulesets());
  check_attachments(file);
  return {std::move(file.log), report.ruleset, report.phase == Phase::ended};
}

void shelve(host::Host& host, const std::shared_ptr<const Arrival>& arrival, const net::Reply& reply) {
  const replay::Labels& labels = arrival->log.labels;
  std::vector<host::Seat> seats;
  seats.reserve(labels.players.size());
  for (const auto& [id, player] : labels.players) {
    seats.push_back({.id = id, .name = player.name, .number = player.number, .claimed = true});
  }
  auto next_line = [arrival, taken = host::EntryNumber{0}]() mutable {
    return taken < arrival->log.last() ? std::optional(arrival->log.line(++taken)) : std::nullopt;
  };
  host::import_game(
      host, {labels.name, arrival->ruleset, std::move(seats), arrival->ended, labels.attachments, next_line},
      [reply](const Outcome<db::GameInfo>& info) {
        reply(info ? json_response({{"game", info->id}}) : refusal_response(info.refusal()));
      });
}

// The worker checks the whole log. Only a sound one comes back to the game thread, to be saved in one commit.
void import_log(Exchange& exchange) {
  const auto bytes = std::make_shared<const std::string>(std::move(exchange.request.body));
  exchange.services.loop.work(
      "imports", [bytes, reply = exchange.reply, &host = exchange.services.host]() -> net::Task {
        try {
          return [arrival = std::make_shared<const Arrival>(examine_upload(*bytes)), reply, &host] {
            try {
              shelve(host, arrival, reply);
            } catch (const std::exception&) {
              reply(exception_response());
            }
          };
        } catch (const replay::DamagedLog& damage) {
          const Refusal refusal{"malformed", damage.what(), {{"line", damage.line}}};
          return [refusal, reply] { reply(error_response(400, refusal)); };
        } catch (const std::exception&) {
          return [refusal = exception_response(), reply] { reply(refusal); };
        }
      });
}

}  // namespace

void add_replay_routes(Router& router) {
  const auto copies = std::make_shared<LogCopies>(router.services());
  const auto with_copies = [&](void (*handle)(Exchange&, LogCopies&)) {
    return [copies, handle](Exchange& exchange) { handle(exchange, *copies); };
  };
  router.add({"GET", "/api/games/{game}/log", Access::member, with_copies(send_log)}, Loading::not_needed);
  router.add({"POST", "/api/games/{game}/log", Access::member, with_copies(send_log)}, Loading::not_needed);
  router.add({"GET", "/api/games/{game}/summary", Access::member, with_copies(send_summary)},
             Loading::not_needed);
  router.add({"GET", "/api/games/{game}/replay", Access::member, with_copies(send_replay)},
             Loading::not_needed);
  router.add({"POST", "/api/import", Access::official, import_log, largest_import});
}

}  // namespace heraldo::app
