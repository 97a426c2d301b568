#include "app/http/routes/routes.hpp"
#include "app/services/doctor.hpp"

namespace heraldo::app {
namespace {

void show_findings(Exchange& exchange) {
  const Json code = exchange.query("lang").value_or(english().code);
  const Language language = read_language(Value(code, "lang"));
  const Addresses& addresses = exchange.services.addresses;
  const ServerPlace place{exchange.services.data_folder, addresses.bound_to(), addresses.port(),
                          addresses.given_url(), true};
  exchange.send_from_worker("laptop", [place, language] {
    Json findings = Json::array();
    for (const Finding& finding : examine_server(place)) {
      findings.push_back(finding);
      findings.back().update({{"title", finding.title(language)},
                              {"fact", finding.fact(language)},
                              {"remedy", finding.remedy(language)}});
    }
    return json_response({{"findings", findings}});
  });
}

// By any of its addresses. Behind a proxy every request seems to come from here.
bool comes_from_this_desktop(const net::Request& request) {
  if (is_in_container() || !request.header("x-forwarded-for").empty()) return false;
  return is_loopback(request.peer) || is_own_address(request.peer);
}

void show_folder(Exchange& exchange) {
  exchange.send({{"folder", exchange.services.data_folder.string()},
                 {"can_open", comes_from_this_desktop(exchange.request)}});
}

void open_folder(Exchange& exchange) {
  if (!comes_from_this_desktop(exchange.request)) {
    throw HttpError(403, "forbidden", "Only a desk on the server's own machine can open its folder.");
  }
  exchange.send_from_worker("laptop", [folder = exchange.services.data_folder] {
    if (open_on_desktop(folder.string())) return json_response(Json::object());
    return refusal_response({"invalid", "No file manager opened.", {{"obstacle", "no_desktop"}}});
  });
}

// The reply leaves among the farewells, and so can say whether all was saved.
void stop_server(Exchange& exchange) {
  exchange.services.process.stop();
  exchange.send({{"saved", exchange.services.host.is_healthy()}});
}

}  // namespace

void add_laptop_routes(Router& router) {
  router.add({"GET", "/api/server/doctor", Access::referee, show_findings});
  router.add({"GET", "/api/server/folder", Access::referee, show_folder});
  router.add({"POST", "/api/server/folder/open", Access::referee, open_folder});
  router.add({"POST", "/api/server/stop", Access::referee, stop_server});
}

}  // namespace heraldo::app
