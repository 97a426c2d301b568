#include "app/http/routes/routes.hpp"
#include "app/services/stations.hpp"
#include "host/records/secrets.hpp"
#include "host/views/previews.hpp"
#include "host/views/reports.hpp"

namespace heraldo::app {
namespace {

void show_desk(Exchange& exchange) {
  const Services& services = exchange.services;
  Json desk = host::desk_report(*exchange.live_game());
  desk["now"] = services.host.date();
  desk["healthy"] = services.host.is_healthy();
  desk["voiding"] = services.host.is_voiding(*exchange.live_game());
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

net::Response preview_response(const Outcome<Json>& report, const std::string& id) {
  if (report) return json_response(*report);
  if (report.refusal().code == "not_saved") return refusal_response(report.refusal());
  return json_text_response(protocol::refused_message(id, report.refusal()), 409);
}

void show_preview(Exchange& exchange) {
  const auto live = exchange.live_game();
  host::Host& host = exchange.services.host;
  Json body = exchange.body();
  const std::string id = protocol::salvage_id(body).value_or("preview");
  // With an id of its own, so that it is never taken for a repeat.
  if (body.is_object()) body["id"] = host::new_id(20);
  const protocol::Command command = protocol::read_command(std::move(body));
  const std::string& by = exchange.bearer.value().by;
  if (!host::is_void(command.verb)) {
    return exchange.reply(preview_response(host::preview(*live, by, command, host.date()), id));
  }

  if (const auto closed = live->why_closed()) return exchange.reply(preview_response(*closed, id));
  const host::SentCommand sent{.by = by, .command = {command.verb, command.fields}};
  auto work_it_out = [&ruleset = live->ruleset(), copy = host.copy_for_a_worker(*live), sent, id,
                      progress = live->show_progress()] {
    return preview_response(host::preview_void(ruleset, copy, sent, *progress), id);
  };
  exchange.send_from_worker("preview " + live->info().id, std::move(work_it_out));
}

void show_progress(Exchange& exchange) {
  exchange.send({{"percent", exchange.live_game()->percent_done()}});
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
  router.add(
      {"POST", "/api/games/{game}/preview", Access::official, show_preview, protocol::largest_with_rules});
  router.add({"GET", "/api/games/{game}/progress", Access::official, show_progress});
  router.add({"POST", "/api/games/{game}/codes", Access::official, make_codes});
}

}  // namespace heraldo::app
