#include "roster/roster.hpp"

#include <iostream>

#include "app/cli/subcommands.hpp"
#include "app/services/files.hpp"
#include "app/services/themes.hpp"

namespace heraldo::app {
namespace {

Exit print_roster(const std::string& file, bool with_care, const std::string& rules_file) {
  const heroes::HouseRules rules = heroes_rules_in_file(rules_file);
  const roster::Roster read = roster::read_roster(read_file(file, roster::largest_roster),
                                                  rules.limits.skills, {}, roster::OwnWords(rules));
  for (const roster::Problem& problem : read.problems) {
    std::cerr << "heraldo: " << file << ": " << (problem.is_error() ? "" : "warning: ") << problem.message()
              << '\n';
  }
  for (const roster::Column& column : read.columns) {
    const bool is_care = column.meaning == roster::Meaning::note || column.meaning == roster::Meaning::patrol;
    if (is_care && !with_care && !read.players.empty()) {
      std::cerr << "heraldo: " << file << ": warning: ignored the column \"" << column.header
                << "\", which the desk reads and --care prints\n";
    }
    if (column.meaning != roster::Meaning::ignored || read.players.empty()) continue;
    std::cerr << "heraldo: " << file << ": warning: ignored the column "
              << (column.header.empty() ? "with no header" : '"' + column.header + '"')
              << ", which begins with \"" << column.sample << "\"\n";
  }
  if (!read.is_clear()) return Exit::bad_input;

  Json players = Json::array();
  for (const roster::Player& player : read.players) {
    players.push_back({{"name", player.name}, {"side", player.side}, {"skills", player.skills}});
    if (player.group) players.back()["group"] = *player.group;
    if (with_care && player.patrol) players.back()["patrol"] = *player.patrol;
    if (with_care && !player.note.empty()) players.back()["note"] = player.note;
    if (player.skills_by_side != heroes::SkillsBySide())
      players.back()["skills_by_side"] = player.skills_by_side;
  }
  std::cout << players.dump(2) << '\n';
  return Exit::done;
}

}  // namespace

Subcommand roster_subcommand() {
  const auto file = std::make_shared<std::string>();
  const auto care = std::make_shared<bool>();
  const auto rules = std::make_shared<std::string>();
  return {"roster",
          "Print a list of players as Heraldo reads it",
          "heraldo roster players.csv",
          {{"FILE", "A spreadsheet saved as CSV, or a list of names", file.get(), true},
           {"--care", "Also print patrols and private notes", care.get()},
           {"--rules", "A file of house rules, for its names of sides and skills", rules.get()}},
          [file, care, rules] { return print_roster(*file, *care, *rules); }};
}

}  // namespace heraldo::app
