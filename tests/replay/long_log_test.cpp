#include "forgery.hpp"
#include "heroes/ruleset.hpp"
#include "host/journal/entry_json.hpp"
#include "replay/free_text.hpp"
#include "replay/replay.hpp"
#include "replay/voided_play.hpp"

namespace heraldo::replay {
namespace {

// Counts what is read from it.
class CountedFile : public std::stringbuf {
 public:
  using std::stringbuf::stringbuf;

  std::size_t bytes_read = 0;

 private:
  std::streamsize xsgetn(char* into, std::streamsize most) override {
    const std::streamsize count = std::stringbuf::xsgetn(into, most);
    bytes_read += static_cast<std::size_t>(count);
    return count;
  }
};

EntryNumber refill(Recording& game) {
  return game.referee(
      {{"do", "refill_mine"}, {"mine", 1}, {"stock", 1 + game.log().last % 9}, {"reason", "x"}});
}

void take_back(Recording& game, EntryNumber entry) {
  game.referee({{"do", "void"}, {"entry", entry}, {"reason", "A mistake"}});
}

// Each void logs all the later commands again.
Log after_early_voids(int voids) {
  Recording game(heroes::ruleset(), 2);
  start_duel(game);
  const EntryNumber first = refill(game);
  for (int count = 0; count < 100; ++count) refill(game);
  for (int count = 0; count < voids; ++count) take_back(game, first + count);
  return game.log();
}

// How often each entry is read, on average.
double readings(Log log, const std::function<void(const Log&)>& use) {
  double count = 0;
  log.source = [&count, source = log.source](EntryNumber first, EntryNumber last, const auto& visit) {
    count += static_cast<double>(last - first + 1);
    source(first, last, visit);
  };
  use(log);
  return count / static_cast<double>(log.last);
}

}  // namespace

TEST_CASE("however many voids a log has, verify and the replay read each entry only a few times") {
  const Log log = after_early_voids(16);
  LogFile file = read_text(text_of(log));
  CHECK(readings(file.log, [&](const Log& counted) {
          file.log = counted;
          verify(file, both_rulesets());
        }) < 3);
  CHECK(readings(log, [](const Log& counted) { build_replay(counted, heroes::ruleset()); }) < 3);
}

TEST_CASE("a log's entries stay in its file, and any of them is found without reading the others") {
  const Log log = after_early_voids(4);
  const std::string text = text_of(log);
  CountedFile bytes(text);
  const LogFile file = read_log(std::make_shared<std::istream>(&bytes));
  for (EntryNumber number = log.last; number >= 1; --number) {
    bytes.bytes_read = 0;
    REQUIRE(file.log.line(number) == log.line(number));
    REQUIRE(bytes.bytes_read > 0);
    REQUIRE(bytes.bytes_read < text.size() / 4);
    REQUIRE(file.fault(number, "").line == number + 1);
  }
  bytes.str(text.substr(0, text.size() / 2) + std::string(text.size(), '\n'));
  CHECK_THROWS_WITH(file.log.line(log.last), doctest::Contains("changed while it was being read"));
}

TEST_CASE("a line's end is found wherever the file's blocks part") {
  for (const std::size_t unit : {1, 2}) {
    for (std::size_t length = 16'384 / unit - 5; length < 16'384 / unit + 2; ++length) {
      std::string bytes;
      for (const char letter : std::string(length, 'a') + "\r\nb") {
        bytes.append(1, letter).append(unit - 1, '\0');
      }
      FileLines lines(std::make_shared<std::istringstream>(bytes));
      CHECK(lines.next().value().text.size() == length);
      CHECK(lines.next().value().place.line == 2);
      CHECK_FALSE(lines.next());
    }
  }
}

TEST_CASE("a large file that is no log is refused by its beginning") {
  CountedFile bytes(std::string(longest_line + protocol::mebibyte, 'x'));
  CHECK_THROWS_WITH(read_log(std::make_shared<std::istream>(&bytes)), doctest::Contains("not a Heraldo log"));
  CHECK(bytes.bytes_read < longest_line + protocol::mebibyte / 2);
}

TEST_CASE("a log without its free text gives the same lines from wherever it is read") {
  const Redaction redaction(eventful_log());
  const Log redacted = redaction.applied_to(eventful_log());
  const Lines lines = lines_in(redacted);
  CHECK(lines != lines_in(eventful_log()));
  CHECK(redaction.size() == size_of_entries(redacted));
  for (EntryNumber number = 1; number <= redacted.last; ++number) {
    CHECK(redacted.line(number) == lines.at(number - 1));
  }
}

TEST_CASE("voided play is followed through late voids, without reading all of it again for each") {
  Recording game(heroes::ruleset(), 2);
  start_duel(game);
  const auto at_the_start = game.game().clone();
  const EntryNumber first = game.log().last + 1;
  game.act("h2", {{"do", "take_resource"}, {"mine", 1}});
  for (int count = 0; count < 260; ++count) refill(game);
  game.act("h1", {{"do", "take_resource"}, {"mine", 1}});
  for (int count = 0; count < 10; ++count) take_back(game, refill(game));
  game.act("h1", {{"do", "recruit"}, {"city", "west"}, {"tier", 1}});

  const Log& log = game.log();
  EntryNumber read_again = 0;
  const host::Timeline timeline(heroes::ruleset(),
                                [&](EntryNumber from, EntryNumber until, const auto& visit) {
                                  read_again += std::min(until, log.last) - from + 1;
                                  log.read(from, until, visit);
                                });
  read_again = 0;
  VoidedPlay voided(timeline);
  const Game* followed = nullptr;
  log.read(first, log.last,
           [&](std::string_view line) { followed = &voided.follow(host::parse_entry(line), *at_the_start); });
  CHECK(view_of(*followed, Viewer::referee(), {}) == view_of(game.game(), Viewer::referee(), {}));
  CHECK(read_again < log.last);
}

}  // namespace heraldo::replay
