// Rosters, in any encoding and with any separator, for a game with names and skills of its own. Each is read
// again with other meanings for its columns, as a referee can choose them.

#include <tuple>

#include "core/random.hpp"
#include "core/text.hpp"
#include "protocol/limits.hpp"
#include "roster/roster.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace heraldo::fuzz {
namespace {

const roster::OwnWords& own_words() {
  static const Json rules = Json::parse(R"({
    "theme": {"sides": {"good": {"name": {"en": "The Navy", "es": "La Armada"}}, "evil": {"name": "Pirates"}}},
    "own_skills": {"valour": {"name": "Valour", "side": "good", "bonus": 3}}})");
  static const roster::OwnWords words(heroes::read_house_rules(Value(rules)));
  return words;
}

void check_roster(const roster::Roster& read) {
  for (const roster::Player& player : read.players) {
    if (!is_label(player.name) || count_characters(player.name) > protocol::longest_name) {
      throw std::logic_error("a name was read that a game would refuse");
    }
    if (count_characters(player.note) > protocol::longest_note) {
      throw std::logic_error("a note was read that a game would refuse");
    }
    // Writing throws on text that is not UTF-8.
    std::ignore = Json::array({player.note, player.patrol.value_or("")}).dump();
  }
  for (const roster::Problem& problem : read.problems) std::ignore = Json(problem.message()).dump();
  std::ignore = Json(read.columns).dump();
}

void read_twice(std::string_view input) {
  const roster::Roster guessed = roster::read_roster(input, roster::skills_by_the_book, {}, own_words());
  check_roster(guessed);

  Random random(input.size());
  std::vector<roster::Meaning> meanings;
  meanings.reserve(guessed.columns.size());
  for (const roster::Column& column : guessed.columns) {
    meanings.push_back(random.chance(0.5) ? column.meaning : random.pick(every<roster::Meaning>()));
  }
  check_roster(roster::read_roster(input, roster::skills_by_the_book, meanings, own_words()));
}

}  // namespace
}  // namespace heraldo::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  return heraldo::fuzz::feed(bytes, size, heraldo::fuzz::read_twice);
}
