#include <algorithm>

#include "app/http/routes/routes.hpp"
#include "app/rulesets.hpp"

namespace heraldo::app {
namespace {

void send_page(Exchange& exchange, const std::string& path, Caching caching = Caching::none) {
  exchange.reply(exchange.services.pages.serve(path, exchange.request, caching));
}

// With a query it is the referee's way to a hero's screen, or a page asking whether it is out of date.
void send_phone_page(Exchange& exchange, const std::string& path) {
  send_page(exchange, path, exchange.request.query.empty() ? Caching::two_days : Caching::none);
}

void send_named_page(Exchange& exchange) {
  const std::string path = exchange.parameter + ".html";
  const bool is_on_phones =
      exchange.parameter == "station" || std::ranges::count(ruleset_names(), exchange.parameter) > 0;
  if (is_on_phones) return send_phone_page(exchange, path);
  send_page(exchange, path);
}

// Such as "phone.en.0a1b2c3d.js".
bool has_version_in_name(const std::string& file) {
  constexpr std::size_t version_length = 8;
  const std::string stem = file.substr(0, file.rfind('.'));
  const std::size_t dot = stem.rfind('.');
  return dot != std::string::npos && stem.size() - dot - 1 == version_length;
}

void send_asset(Exchange& exchange) {
  const bool versioned = exchange.query("v").has_value() || has_version_in_name(exchange.parameter);
  send_page(exchange, "assets/" + exchange.parameter, versioned ? Caching::for_good : Caching::none);
}

}  // namespace

void add_page_routes(Router& router) {
  // The page reads the code from its own address. Opening one never changes a game.
  router.add(
      {"GET", "/", Access::anyone, [](Exchange& exchange) { send_phone_page(exchange, "phone.html"); }});
  for (const char* pattern : {"/j/{code}", "/r/{code}", "/s/{code}"}) {
    router.add(
        {"GET", pattern, Access::anyone, [](Exchange& exchange) { send_page(exchange, "phone.html"); }});
  }
  // A worker only serves the addresses beside and below its own.
  router.add({"GET", "/service-worker.js", Access::anyone,
              [](Exchange& exchange) { send_page(exchange, "assets/service-worker.js"); }});
  router.add({"GET", "/assets/{file}", Access::anyone, send_asset});
  router.add({"GET", "/{page}", Access::anyone, send_named_page});
}

}  // namespace heraldo::app
