#include "app/http/routes/routes.hpp"
#include "db/data_loss.hpp"

namespace heraldo::app {
namespace {

void show_health(Exchange& exchange) {
  if (!exchange.services.host.is_healthy())
    throw HttpError(503, "not_saved", "Commands cannot be saved: the disk may be full.");
  exchange.send({{"status", "ok"}});
}

Json describe_data_loss(const Services& services) {
  const auto loss = db::read_data_loss(services.host.store().connection());
  if (!loss) return {};
  Json assistants = Json::array();
  for (const host::Assistant& each : services.access_keys.assistants()) {
    if (!each.revoked) assistants.push_back(each.name);
  }
  const auto& takeover = loss->taken_over;
  Json notice{
      {"restored", loss->restored},
      {"backup_made", loss->backup_made},
      {"missing_entries", loss->missing_entries},
      {"taken_over",
       takeover ? Json{{"copy_made", takeover->copy_made}, {"complete", takeover->complete}} : Json()},
      {"assistants", assistants}};
  if (const auto folder = services.host.store().record(db::no_game, "setback", "set_aside")) {
    notice["set_aside"] = *folder;
  }
  return notice;
}

void show_server(Exchange& exchange) {
  const Services& services = exchange.services;
  const auto power = battery();
  exchange.send(
      {{"version", HERALDO_VERSION},
       {"url", services.addresses.url()},
       {"addresses", services.addresses.candidates()},
       {"system", system_name()},
       {"in_container", is_in_container() || seems_in_container()},
       {"phone_seen", services.addresses.phone_seen()},
       {"healthy", services.host.is_healthy()},
       {"battery", power ? Json{{"percent", power->percent}, {"charging", power->charging}} : Json()},
       {"setback", describe_data_loss(services)},
       {"spare", services.spares.spare()},
       {"spare_of", services.spares.spare_of()},
       {"role", exchange.bearer.value().is_referee() ? "referee" : "assistant"}});
}

void choose_address(Exchange& exchange) {
  exchange.services.addresses.choose(exchange.fields().required("url").text(1, protocol::longest_text));
  show_server(exchange);
}

void dismiss_data_loss(Exchange& exchange) {
  host::Host& host = exchange.services.host;
  host.commit([&] { db::dismiss_data_loss(host.store().connection()); });
  show_server(exchange);
}

void list_assistants(Exchange& exchange) {
  Json assistants = Json::array();
  for (const host::Assistant& each : exchange.services.access_keys.assistants()) {
    assistants.push_back({{"id", each.id}, {"name", each.name}, {"revoked", each.revoked}});
  }
  exchange.send({{"assistants", assistants}});
}

void appoint_assistant(Exchange& exchange) {
  const std::string name = exchange.fields().required("name").label(protocol::longest_name);
  host::AccessKeys& access_keys = exchange.services.access_keys;
  const auto serving = std::ranges::count(access_keys.assistants(), false, &host::Assistant::revoked);
  if (static_cast<std::size_t>(serving) >= protocol::most_assistants)
    throw HttpError(429, "too_many", "Revoke some assistants first.");
  const std::string key = access_keys.add_assistant(name);
  exchange.send({{"id", access_keys.assistants().back().id}, {"name", name}, {"key", key}});
}

void revoke_assistant(Exchange& exchange) {
  if (!exchange.services.access_keys.revoke(exchange.parameter))
    throw HttpError(404, "not_found", "There is no such assistant.");
  exchange.send(Json::object());
}

}  // namespace

void add_server_routes(Router& router) {
  router.add({"GET", "/healthz", Access::anyone, show_health});
  router.add({"GET", "/api/server", Access::official, show_server});
  router.add({"PUT", "/api/server", Access::official, choose_address});
  // Not for assistants: it may be the only word that a revoked one is back.
  router.add({"DELETE", "/api/server/setback", Access::referee, dismiss_data_loss});
  router.add({"GET", "/api/assistants", Access::referee, list_assistants});
  router.add({"POST", "/api/assistants", Access::referee, appoint_assistant});
  router.add({"DELETE", "/api/assistants/{id}", Access::referee, revoke_assistant});
}

}  // namespace heraldo::app
