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
       {"role", role_of(exchange.bearer.value().by)}});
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

}  // namespace

void add_server_routes(Router& router) {
  router.add({"GET", "/healthz", Access::anyone, show_health});
  router.add({"GET", "/api/server", Access::official, show_server});
  router.add({"PUT", "/api/server", Access::official, choose_address});
  // Not for assistants: it may be the only word that a revoked one is back.
  router.add({"DELETE", "/api/server/setback", Access::referee, dismiss_data_loss});
}

}  // namespace heraldo::app
