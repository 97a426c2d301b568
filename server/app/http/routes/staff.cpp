#include "app/http/routes/routes.hpp"
#include "app/rulesets.hpp"
#include "app/services/stations.hpp"

// Assistants and marshals: appointing, placing and revoking them.

namespace heraldo::app {
namespace {

HERALDO_ENUM(Appointment, assistant, marshal)

std::optional<std::string> read_post(const std::optional<Value>& given) {
  if (!given || given->is_null()) return std::nullopt;
  std::string post = given->text(1, protocol::longest_id);
  const auto has_it = [&](const Ruleset* ruleset) { return ruleset->has_post(post); };
  if (std::ranges::none_of(rulesets(), has_it)) given->reject("a prop where a marshal can stand, or null");
  return post;
}

std::optional<std::string> read_game_served(const Exchange& exchange, const std::optional<Value>& given) {
  if (!given) return std::nullopt;
  std::string game = given->text(1, protocol::longest_id);
  if (!exchange.services.host.store().game_by_id(game)) given->reject("a game of this server");
  return game;
}

const host::Assistant& marshal_in_path(const Exchange& exchange) {
  const host::Assistant* marshal = exchange.services.access_keys.find(exchange.parameter);
  if (marshal == nullptr || marshal->revoked || !host::is_marshal(marshal->id)) {
    throw HttpError(404, "not_found", "There is no such marshal.");
  }
  return *marshal;
}

void list_assistants(Exchange& exchange) {
  Json assistants = Json::array();
  for (const host::Assistant& each : exchange.services.access_keys.assistants()) {
    assistants.push_back(
        {{"id", each.id}, {"name", each.name}, {"role", role_of(each.id)}, {"revoked", each.revoked}});
    if (host::is_marshal(each.id)) assistants.back()["post"] = each.post;
  }
  exchange.send({{"assistants", assistants}});
}

void appoint_assistant(Exchange& exchange) {
  Fields fields = exchange.fields();
  const std::string name = fields.required("name").label(protocol::longest_name);
  const auto role_given = fields.optional("role");
  const Appointment role = role_given ? role_given->word<Appointment>() : Appointment::assistant;
  const auto post = read_post(fields.optional("post"));
  const auto game = read_game_served(exchange, fields.optional("game"));
  // Whoever forgot the role must not hand out an assistant's rights.
  if (post && role != Appointment::marshal) throw BadInput("only a marshal has a post");

  host::AccessKeys& access_keys = exchange.services.access_keys;
  const auto serving = std::ranges::count(access_keys.assistants(), false, &host::Assistant::revoked);
  if (static_cast<std::size_t>(serving) >= protocol::most_assistants) {
    throw HttpError(429, "too_many", "Revoke some assistants or marshals first.");
  }
  const std::string key = role == Appointment::marshal ? access_keys.add_marshal(name, post, game)
                                                       : access_keys.add_assistant(name);
  exchange.send({{"id", access_keys.assistants().back().id}, {"name", name}, {"role", role}, {"key", key}});
}

void place_marshal(Exchange& exchange) {
  const host::Assistant& marshal = marshal_in_path(exchange);
  Fields fields = exchange.fields();
  const auto post = read_post(fields.required("post"));
  const auto game = read_game_served(exchange, fields.optional("game"));
  fields.finish();
  exchange.services.access_keys.move_marshal(marshal, post, game);
  exchange.send(Json::object());
}

void show_marshals_key(Exchange& exchange) {
  const auto key = exchange.services.access_keys.key_of(marshal_in_path(exchange));
  if (!key)
    throw HttpError(409, "expired", "That key was made under another referee's key, and cannot be shown.");
  exchange.send({{"key", *key}});
}

void revoke_assistant(Exchange& exchange) {
  if (!exchange.services.access_keys.revoke(exchange.parameter)) {
    throw HttpError(404, "not_found", "There is no such assistant.");
  }
  exchange.send(Json::object());
}

void show_station(Exchange& exchange) {
  const Services& services = exchange.services;
  const host::Assistant& marshal = *services.access_keys.find(exchange.bearer.value().by);
  const auto game = game_served_by(services.host.store(), marshal);
  const Pairing& pairing = services.spares.pairing();
  exchange.send({{"id", marshal.id},
                 {"name", marshal.name},
                 {"post", marshal.post},
                 {"game", game ? Json(game->id) : Json()},
                 {"ruleset", game ? Json(game->ruleset) : Json()},
                 {"spare", pairing.spare_url.empty() ? Json() : Json(pairing.spare_url)},
                 {"takeovers", pairing.takeovers}});
}

}  // namespace

void add_staff_routes(Router& router) {
  router.add({"GET", "/api/assistants", Access::referee, list_assistants});
  router.add({"POST", "/api/assistants", Access::referee, appoint_assistant});
  router.add({"PUT", "/api/assistants/{id}", Access::referee, place_marshal});
  router.add({"GET", "/api/assistants/{id}/key", Access::referee, show_marshals_key});
  router.add({"DELETE", "/api/assistants/{id}", Access::referee, revoke_assistant});
  router.add({"GET", "/api/station", Access::marshal, show_station});
}

}  // namespace heraldo::app
