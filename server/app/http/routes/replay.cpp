#include "app/http/routes/routes.hpp"
#include "app/services/built_replays.hpp"
#include "roster/spelling.hpp"

namespace heraldo::app {
namespace {

constexpr replay::EntryNumber entries_per_piece = 512;

// Starting afresh takes a player's login on to the new game.
bool has_played_in(db::Store& store, const db::GameInfo& info, const host::Bearer& player) {
  if (player.game == info.row) return true;
  const auto later = host::successors_of(store, info.row);
  return std::ranges::find(later, player.game, &db::GameInfo::row) != later.end() &&
         host::load_records(store, info.row).find_seat(player.by) != nullptr;
}

db::GameInfo game_to_look_back_on(const Exchange& exchange) {
  const auto info = exchange.services.host.store().game_by_id(exchange.parameter);
  if (!info) throw HttpError(404, "not_found", "There is no such game.");
  const host::Bearer& bearer = exchange.bearer.value();
  if (bearer.is_player() && !has_played_in(exchange.services.host.store(), *info, bearer)) {
    throw HttpError(403, "forbidden", "That token is for another game.");
  }
  if (bearer.is_player() && !info->ended) {
    throw HttpError(403, "forbidden", "Players get the log and the replay once the game has ended.");
  }
  return *info;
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

// Null if the typed text may stay.
std::shared_ptr<const replay::Redaction> redaction_for(const StoredLog& stored, const replay::Labels& labels,
                                                       bool hides_text) {
  const bool must_go = hides_text || stored.gives_away_a_surname();
  if (!must_go && labels.players == stored.log.labels.players) return nullptr;
  auto redaction = std::make_shared<const replay::Redaction>(stored.log);
  return must_go || names_anyone(redaction->erased(), stored.log, labels) ? redaction : nullptr;
}

// The entries are read as the client takes them, so an export needs neither memory nor room on the disk.
net::Response log_response(net::Loop& loop, const std::string& queue, replay::Log log,
                           const std::shared_ptr<const replay::Redaction>& redaction) {
  if (redaction) log = redaction->applied_to(log);
  net::Response response{200, "application/x-ndjson", replay::write_header(log)};
  response.rest.size = redaction ? redaction->size() : replay::size_of_entries(log);
  response.rest.next = pieces_from_worker(
      loop, queue, [log = std::move(log), redaction, sent = replay::EntryNumber{0}]() mutable {
        sent += entries_per_piece;
        return replay::write_entries(log, sent - entries_per_piece + 1, sent);
      });
  return response;
}

void send_log(Exchange& exchange) {
  StoredLog stored(exchange.services.host.store(), game_to_look_back_on(exchange));
  replay::Log log = stored.log;
  if (const auto names = exchange.query("names")) {
    if (*names != "hidden") throw BadInput("names must be hidden, or be left out");
    hide_names(log.labels);
  }
  if (exchange.request.method == "POST") replace_names(log.labels, exchange.body());
  const auto text = exchange.query("text");
  if (text && text != "hidden") throw BadInput("text must be hidden, or be left out");
  const std::string queue = "log " + exchange.parameter;
  exchange.send_from_worker(queue, [&loop = exchange.services.loop, queue, stored = std::move(stored),
                                    log = std::move(log), game = exchange.parameter, text] {
    const auto redaction = redaction_for(stored, log.labels, text.has_value());
    stored.demand_still_there();
    net::Response response = log_response(loop, queue, log, redaction);
    stored.demand_still_there();
    response.headers.emplace_back("Content-Disposition",
                                  "attachment; filename=\"heraldo-" + game + ".jsonl\"");
    return response;
  });
}

void send_summary(Exchange& exchange, BuiltReplays& replays) {
  const auto built = replays.of(game_to_look_back_on(exchange));
  exchange.send_from_worker(replay_queue(exchange.parameter),
                            [built] { return json_text_response(built->texts().replay.summary); });
}

void send_replay(Exchange& exchange, BuiltReplays& replays) {
  const auto built = replays.of(game_to_look_back_on(exchange));
  exchange.send_from_worker(
      replay_queue(exchange.parameter), [built, packs = accepts_gzip(exchange.request)] {
        const BuiltReplay::Texts& texts = built->texts();
        net::Response response = json_text_response("");
        response.rest = pieces_of({built, packs ? &texts.gzipped : &texts.replay.whole});
        if (packs) response.headers.emplace_back("Content-Encoding", "gzip");
        return response;
      });
}

}  // namespace

void add_replay_routes(Router& router) {
  const auto replays = std::make_shared<BuiltReplays>(router.services());
  const auto with_replays = [&](void (*handle)(Exchange&, BuiltReplays&)) {
    return [replays, handle](Exchange& exchange) { handle(exchange, *replays); };
  };
  router.add({"GET", "/api/games/{game}/log", Access::member, send_log}, Loading::not_needed);
  router.add({"POST", "/api/games/{game}/log", Access::member, send_log}, Loading::not_needed);
  router.add({"GET", "/api/games/{game}/summary", Access::member, with_replays(send_summary)},
             Loading::not_needed);
  router.add({"GET", "/api/games/{game}/replay", Access::member, with_replays(send_replay)},
             Loading::not_needed);
}

}  // namespace heraldo::app
