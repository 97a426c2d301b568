#include "app/http/routes/routes.hpp"
#include "app/rulesets.hpp"
#include "core/text.hpp"
#include "host/games/lifecycle.hpp"

namespace heraldo::app {
namespace {

void reply_with_game(Exchange& exchange, const Outcome<db::GameInfo>& info) {
  if (info) return exchange.send({{"game", info->id}, {"join_code", info->join_code}});
  if (info.refusal().code == "invalid") throw BadInput(info.refusal().message);
  exchange.reply(refusal_response(info.refusal()));
}

void make_game(Exchange& exchange) {
  Fields fields = exchange.fields();
  const std::string name = fields.required("name").label(protocol::longest_text);
  const auto ruleset_name = fields.optional("ruleset");
  const Ruleset& ruleset =
      ruleset_name ? ruleset_named(ruleset_name->text(0, protocol::longest_id)) : *rulesets().front();
  const auto rules = fields.optional("rules");
  fields.finish();
  reply_with_game(exchange, host::create_game(exchange.services.host, name, ruleset,
                                              rules ? rules->json() : Json::object()));
}

void list_games(Exchange& exchange) {
  db::Store& store = exchange.services.host.store();
  Json games = Json::array();
  for (const db::GameInfo& info : store.games()) {
    games.push_back({{"game", info.id},
                     {"name", info.name},
                     {"ruleset", info.ruleset},
                     {"join_code", info.join_code},
                     {"created", info.created},
                     {"ended", info.ended},
                     {"players", host::count_players(store, info.row)}});
    const auto later = host::successors_of(store, info.row);
    if (!later.empty()) games.back()["successor"] = later.back().id;
  }
  exchange.send({{"games", games}});
}

void erase_game(Exchange& exchange) {
  const auto info = exchange.services.host.store().game_by_id(exchange.parameter);
  if (!info) throw HttpError(404, "not_found", "There is no such game.");
  const auto refusal = host::delete_game(exchange.services.host, *info);
  exchange.reply(refusal ? refusal_response(*refusal) : json_response(Json::object()));
}

void begin_afresh(Exchange& exchange) {
  const auto live = exchange.live_game();
  // A join that is still in the queue belongs in the new game too.
  exchange.services.host.pump();
  reply_with_game(exchange, host::start_afresh(exchange.services.host, *live, exchange.bearer.value().by));
}

// Laid out to be read and edited, since it is saved as a file.
void send_house_rules(Exchange& exchange) {
  exchange.reply(json_text_response(exchange.live_game()->game().house_rules().dump(2) + "\n", 200));
}

void describe_rulesets(Exchange& exchange) {
  Json described;
  for (const Ruleset* ruleset : rulesets()) described[ruleset->name] = ruleset->describe();
  exchange.send(described);
}

// For a file of house rules, which an editor may have saved in an encoding that a browser cannot tell.
void decode_file(Exchange& exchange) {
  exchange.send({{"text", decode_text(exchange.request.body)}});
}

}  // namespace

void add_game_routes(Router& router) {
  router.add({"POST", "/api/games", Access::official, make_game, protocol::largest_with_rules});
  router.add({"GET", "/api/games", Access::official, list_games});
  router.add({"DELETE", "/api/games/{game}", Access::referee, erase_game});
  router.add({"POST", "/api/games/{game}/afresh", Access::official, begin_afresh});
  router.add({"GET", "/api/games/{game}/rules", Access::official, send_house_rules});
  router.add({"GET", "/api/rulesets", Access::official, describe_rulesets});
  router.add({"POST", "/api/text", Access::official, decode_file, protocol::largest_with_rules});
}

}  // namespace heraldo::app
