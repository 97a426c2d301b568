// Rosters, in any encoding and with any separator.

#include <tuple>

#include "core/json.hpp"
#include "core/text.hpp"
#include "protocol/limits.hpp"
#include "roster/roster.hpp"
#include "tests/fuzz/fuzzer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace heraldo;
  return fuzz::feed(bytes, size, [](std::string_view input) {
    const roster::Roster read = roster::read_roster(input);
    for (const roster::Player& player : read.players) {
      if (!is_label(player.name) || count_characters(player.name) > protocol::longest_name) {
        throw std::logic_error("a name was read that a game would refuse");
      }
    }
    // Writing throws on text that is not UTF-8.
    for (const roster::Problem& problem : read.problems) std::ignore = Json(problem.message()).dump();
  });
}
