#include "roster/roster.hpp"

#include <sstream>

#include "app/http/routes/routes.hpp"
#include "app/services/themes.hpp"
#include "core/text.hpp"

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
    if (player.skills_by_side != heroes::SkillsBySide())
      players.back()["skills_by_side"] = player.skills_by_side;
    if (player.patrol) players.back()["patrol"] = *player.patrol;
    if (!player.note.empty()) players.back()["note"] = player.note;
    if (player.note_is_cut) players.back()["note_is_cut"] = true;
    if (!player.ignored.empty()) players.back()["ignored"] = player.ignored;
  }
  Json problems = Json::array();
  for (const roster::Problem& problem : read.problems) {
    problems.push_back({{"row", problem.row},
                        {"kind", problem.kind},
                        {"value", problem.value},
                        {"error", problem.is_error()},
                        {"message", problem.message()}});
  }
  return {{"players", std::move(players)}, {"problems", std::move(problems)}, {"columns", read.columns}};
}

std::vector<roster::Meaning> meanings_asked(const Exchange& exchange) {
  std::vector<roster::Meaning> meanings;
  std::istringstream listed(exchange.query("columns").value_or(""));
  for (std::string word; std::getline(listed, word, ',');) {
    meanings.push_back(Value(Json(shorten(word, protocol::longest_name)), "columns").word<roster::Meaning>());
  }
  return meanings;
}

roster::OwnWords own_words_asked(const Exchange& exchange) {
  const auto game = exchange.query("game");
  if (!game) return {};
  const auto live = exchange.services.host.open(*game);
  if (!live) throw BadInput("game names no game on this server");
  return roster::OwnWords(heroes_rules_of(live->game()));
}

// The body is the file itself, since only its bytes tell its encoding.
void read_the_roster(Exchange& exchange) {
  const auto most_skills = static_cast<int>(
      exchange.query_number("skills", 0, count_of<heroes::Skill>).value_or(roster::skills_by_the_book));
  exchange.send_from_worker(
      "rosters", [bytes = std::move(exchange.request.body), most_skills, meanings = meanings_asked(exchange),
                  own = own_words_asked(exchange)] {
        return json_response(roster_preview(roster::read_roster(bytes, most_skills, meanings, own)));
      });
}

void preview_roster(Exchange& exchange) {
  exchange.once_loaded(exchange.query("game").value_or(""), read_the_roster);
}

}  // namespace

void add_roster_routes(Router& router) {
  router.add({"POST", "/api/roster", Access::official, preview_roster, roster::largest_roster});
}

}  // namespace heraldo::app
