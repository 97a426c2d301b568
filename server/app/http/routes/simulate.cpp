#include "app/http/routes/routes.hpp"
#include "app/rulesets.hpp"
#include "app/services/simulation/series.hpp"

namespace heraldo::app {
namespace {

constexpr int usual_games_on_request = 30;
constexpr int most_games_on_request = 1000;
// Somebody is waiting at the desk.
constexpr std::chrono::seconds longest_simulation{5};
constexpr int most_waiting_simulations = 3;

Series read_series(Fields fields) {
  Series series{.ruleset = rulesets().front(), .games = usual_games_on_request, .seed = 1};
  if (const auto name = fields.optional("ruleset")) series.ruleset = &ruleset_named(name->text(1, 64));
  series.ruleset->require_simulator();
  // The ruleset has the real limits.
  series.players = fields.required("players").integer(0, 1'000'000);
  if (const auto games = fields.optional("games")) series.games = games->integer(1, most_games_on_request);
  if (const auto seed = fields.optional("seed")) {
    series.seed = static_cast<std::uint64_t>(seed->integer(0, 1'000'000'000));
  }
  const auto rules = fields.optional("rules");
  fields.finish();
  series.play = series.ruleset->simulator(series.players, rules ? rules->json() : Json::object());
  return series;
}

net::Response simulate_for_a_while(Series series) {
  using Clock = std::chrono::steady_clock;
  series.goes_on = [ends = Clock::now() + longest_simulation](int /*played*/) { return Clock::now() < ends; };
  return json_response(series_report(series, play_series(series)));
}

}  // namespace

void add_simulation_routes(Router& router) {
  // Each job holds a copy until it is done, so the copies count the jobs.
  auto handle = [ticket = std::make_shared<int>()](Exchange& exchange) {
    const Series series = read_series(exchange.fields());
    if (ticket.use_count() > most_waiting_simulations) {
      return exchange.reply(error_response(429, {"too_many", "The bots are busy: try again in a moment."}));
    }
    exchange.send_from_worker("simulations",
                              [series, held = ticket] { return simulate_for_a_while(series); });
  };
  router.add({"POST", "/api/simulate", Access::referee, std::move(handle), protocol::largest_with_rules});
}

}  // namespace heraldo::app
