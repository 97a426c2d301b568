// Messages from the wire, through the host and the journal to the rules.
//
// The input is lines. The first picks the game: `h` Heroes, `f` the same with fights in the field, `l` its
// lobby, `q` the quest. After it a line of one letter says who sends from now on (`0` to `3`, `m` for a
// marshal, or `r` for the referee) or, if it is `w`, waits for the next timer. Any other line is a message,
// in which `@0` to `@3` stand for the heroes' ids.

#include "core/reader.hpp"
#include "heroes/ruleset.hpp"
#include "host/commands/dispatch.hpp"
#include "quest/ruleset.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tests/fuzz/trial.hpp"
#include "tests/host/harness.hpp"

namespace heraldo::fuzz {
namespace {

using host::Harness;

constexpr std::size_t players = 4;
const std::string referee(host::the_referee);

std::string with_ids(std::string_view line, const host::PrivateRecords& records) {
  std::string text(line);
  for (std::size_t index = 0; index < players; ++index) {
    const std::string mark = "@" + std::to_string(index);
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
      text.replace(at, mark.size(), records.seats[index].id);
    }
  }
  return text;
}

// A game with four players and those commands from the referee in its journal.
class Stage {
 public:
  Stage(const Ruleset& ruleset, const Json& rules, const std::vector<std::string_view>& opening)
      : harness_(ruleset, rules, 1) {
    for (std::size_t index = 0; index < players; ++index) std::ignore = harness_.join("Player");
    for (const std::string_view line : opening) {
      const host::JobResult result =
          harness_.send(referee, Json::parse(with_ids(line, live_game().records())));
      if (result.kind != host::JobResult::Kind::saved) throw std::logic_error(result.refusal.message);
      harness_.wait(std::chrono::seconds(1));
    }
  }

  const host::LiveGame& live_game() const { return harness_.live_game(); }

 private:
  Harness harness_;
};

const host::LiveGame& game_named(std::string_view name) {
  static const Stage lobby(heroes::ruleset(), Json::object(), {});
  static const Stage quest(quest::ruleset(), Json::object(), {R"({"do": "start"})"});
  static const std::vector<std::string_view> opening{
      R"({"do": "deal", "good_home": "west", "sides": {"@0": "good", "@1": "evil", "@2": "good", "@3": "evil"}})",
      R"({"do": "start"})",
      R"({"do": "correct_hero", "hero": "@0", "reason": "a", "level": 20, "army": [5, 3, 1, 0, 0],
           "reserve": [0, 0, 0, 2, 0], "skills": ["tactics", "light", "diplomacy", "spying"], "artifacts": 1})",
      R"({"do": "correct_hero", "hero": "@1", "reason": "b", "level": 20, "army": [2, 4, 2, 0, 0],
           "skills": ["terror", "theft", "necromancy", "shadows"]})",
      R"({"do": "correct_city", "city": "west", "reason": "c", "store": {"raw": 9, "traded": 1},
           "buildings": {"hall": 2, "guild": 1, "market": 1, "smithy": 1}})",
      R"({"do": "build", "as": "@2", "city": "west", "building": "walls"})"};
  static const Stage heroes(heroes::ruleset(), {{"flee", true}, {"table_dice", true}}, opening);
  static const Stage in_the_field(heroes::ruleset(), {{"field_fights", true}}, opening);
  if (name == "f") return in_the_field.live_game();
  if (name == "l") return lobby.live_game();
  return name == "q" ? quest.live_game() : heroes.live_game();
}

std::optional<Refusal> void_at_once(const host::LiveGame& live, host::PendingChanges& pending,
                                    const std::string& by, const protocol::Command& command) {
  auto asked = host::ask_for_void(live, pending, by, command);
  if (!asked) return asked.refusal();
  std::optional<host::Voiding>& voiding = *asked;
  if (!voiding) return std::nullopt;
  host::Progress progress;
  if (auto refusal = voiding->log(pending, progress)) return refusal;
  voiding->tell(pending);
  return std::nullopt;
}

// As the host does: a command that is refused, or cannot be read, changes nothing.
void deliver(const host::LiveGame& live, host::PendingChanges& pending, const std::string& by,
             const std::string& text) {
  try {
    const protocol::ClientMessage message = protocol::read_client_message(parse_json(text));
    const auto* command = std::get_if<protocol::Command>(&message);
    if (command == nullptr) return;
    host::PendingChanges trial = pending;
    const auto decide = host::is_staffs_void(by, *command) ? void_at_once : host::dispatch;
    if (const auto refusal = decide(live, trial, by, *command)) {
      std::ignore = protocol::refused_message(command->id, *refusal);
    } else {
      pending = std::move(trial);
    }
  } catch (const BadInput& error) {
    std::ignore = protocol::error_message({"malformed", error.what()}, std::nullopt);
  }
}

void play_messages(std::string_view input) {
  const std::vector<std::string_view> lines = lines_of(input);
  if (lines.empty()) return;
  const host::LiveGame& live = game_named(lines.front());
  host::PendingChanges pending = live.begin(0);
  std::string by = referee;
  for (const std::string_view line : lines) {
    if (line.size() != 1) {
      deliver(live, pending, by, with_ids(line, live.records()));
    } else if (line == "w") {
      pending.pass_time(pending.game().next_deadline().value_or(Moment()).time);
    } else if (line == "m") {
      by = host::marta;
    } else {
      const auto index = static_cast<std::size_t>(line.front() - '0');
      by = index < players ? live.records().seats[index].id : referee;
    }
  }
  check_changes(live.game(), pending);
}

}  // namespace
}  // namespace heraldo::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  return heraldo::fuzz::feed(bytes, size, heraldo::fuzz::play_messages);
}
