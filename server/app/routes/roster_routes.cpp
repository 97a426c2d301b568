#include "app/routes/roster_routes.hpp"

#include "roster/roster.hpp"

namespace heraldo::app {
namespace {

Json roster_preview(const roster::Roster& read) {
  Json players = Json::array();
  for (const roster::Player& player : read.players) {
    players.push_back({{"row", player.row},
                       {"name", player.name},
                       {"side", player.side},
                       {"skills", player.skills},
                       {"group", player.group}});
  }
  Json problems = Json::array();
  for (const roster::Problem& problem : read.problems) {
    problems.push_back({{"row", problem.row},
                        {"kind", problem.kind},
                        {"value", problem.value},
                        {"error", problem.is_error()},
                        {"message", problem.message()}});
  }
  return {{"players", std::move(players)}, {"problems", std::move(problems)}};
}

// The body is the file itself, since only its bytes tell its encoding.
void preview_roster(Exchange& exchange) {
  const auto most_skills = static_cast<int>(
      exchange.query_number("skills", 0, count_of<heroes::Skill>).value_or(roster::skills_by_the_book));
  exchange.send_from_worker([bytes = std::move(exchange.request.body), most_skills] {
    return json_response(roster_preview(roster::read_roster(bytes, most_skills)));
  });
}

}  // namespace

void add_roster_routes(Router& router) {
  router.add({"POST", "/api/roster", Access::official, preview_roster, roster::largest_roster});
}

}  // namespace heraldo::app
