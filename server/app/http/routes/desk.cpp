#include "app/http/routes/routes.hpp"
#include "app/services/stations.hpp"
#include "host/records/secrets.hpp"
#include "host/views/reports.hpp"

namespace heraldo::app {
namespace {

void show_desk(Exchange& exchange) {
  const Services& services = exchange.services;
  Json desk = host::desk_report(*exchange.live_game());
  desk["now"] = services.host.date();
  desk["healthy"] = services.host.is_healthy();
  desk["marshals"] = marshals_report(services, *exchange.live_game());
  desk["assistants"] = Json::object();
  for (const host::Assistant& assistant : services.access_keys.assistants()) {
    desk["assistants"][assistant.id] = assistant.name;
  }
  exchange.send(desk);
}

void show_entries(Exchange& exchange) {
  constexpr std::int64_t any_entry = 1'000'000'000;
  const auto live = exchange.live_game();
  const host::Timeline& timeline = live->timeline();
  const std::int64_t limit = exchange.query_number("limit", 1, 500).value_or(100);
  const auto after = exchange.query_number("after", 0, any_entry);
  const std::int64_t before =
      std::min(exchange.query_number("before", 0, any_entry).value_or(any_entry), timeline.last() + 1);
  const std::int64_t first = after ? *after + 1 : before - limit;
  exchange.send(host::entries_report(timeline, first, std::min(first + limit, before) - 1));
}

void show_preview(Exchange& exchange) {
  const auto live = exchange.live_game();
  Json body = exchange.body();
  const auto given_id = protocol::salvage_id(body);
  // With an id of its own, so that it is never taken for a repeat.
  if (body.is_object()) body["id"] = host::new_id(20);
  const auto report = host::preview(*live, exchange.bearer.value().by,
                                    protocol::read_command(std::move(body)), exchange.services.host.date());
  if (report) return exchange.send(*report);
  if (report.refusal().code == "not_saved") return exchange.reply(refusal_response(report.refusal()));
  exchange.reply(
      json_text_response(protocol::refused_message(given_id.value_or("preview"), report.refusal()), 409));
}

void make_codes(Exchange& exchange) {
  Fields fields = exchange.fields();
  const auto wanted = fields.optional("badges");
  fields.finish();
  const int badges = wanted ? wanted->integer(0, protocol::most_seats) : 0;
  const auto codes = std::make_shared<Json>(Json{{"props", Json::object()}, {"badges", Json::array()}});
  auto work = [codes, badges](host::PendingChanges& pending) {
    host::PrivateRecords& records = pending.edit_records();
    for (const std::string& prop : pending.game().props()) (*codes)["props"][prop] = records.code_for(prop);
    for (int number = 1; number <= badges; ++number) {
      (*codes)["badges"].push_back(records.code_for(host::badge_of(number)));
    }
    return std::nullopt;
  };
  auto done = [codes, reply = exchange.reply](const host::JobResult& result) {
    reply(result.is_saved() ? json_response(*codes) : refusal_response(result.refusal));
  };
  exchange.services.host.submit({exchange.live_game(), std::move(work), std::move(done)});
}

}  // namespace

void add_desk_routes(Router& router) {
  router.add({"GET", "/api/games/{game}/desk", Access::official, show_desk});
  router.add({"GET", "/api/games/{game}/entries", Access::official, show_entries});
  router.add({"POST", "/api/games/{game}/preview", Access::official, show_preview});
  router.add({"POST", "/api/games/{game}/codes", Access::official, make_codes});
}

}  // namespace heraldo::app
