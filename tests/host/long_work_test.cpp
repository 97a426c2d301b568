#include "host/commands/dispatch.hpp"
#include "host/games/lifecycle.hpp"
#include "host/views/previews.hpp"
#include "tests/host/checks.hpp"
#include "tests/host/duel.hpp"

namespace heraldo::host {
namespace {

using namespace std::chrono_literals;

// Bru's star is being voided, and a worker has yet to begin.
struct SlowVoid : Duel {
  SlowVoid() {
    accept(ana, {{"do", "take_resource"}, {"mine", 1}});
    send_void("void");
  }

  void send(const std::string& by, const Json& command, std::uint64_t channel = 0) {
    const auto note = [this, id = command.at("id").get<std::string>()](const JobResult& result) {
      answers.push_back(id + (result.is_saved() ? "" : " " + result.refusal.code));
    };
    Job job = command_job(harness.host().open(game), by, protocol::read_command(command), note);
    job.channel = channel;
    harness.host().submit(std::move(job));
    harness.pump_once();
  }

  void send_void(const char* id) {
    send(referee, {{"id", id}, {"do", "void"}, {"entry", star}, {"reason", "a slip"}}, desk);
  }

  void close_journal() {
    harness.work_once();
    REQUIRE(harness.live_game().is_journal_closed());
  }

  static constexpr std::uint64_t desk = 1;
  using Answers = std::vector<std::string>;
  const std::string game = harness.live_game().info().id;
  const EntryNumber star = accept(bru, {{"do", "take_star"}});
  Answers answers;
};

TEST_CASE_FIXTURE(SlowVoid, "play goes on while a void is worked out, and what came meanwhile stands") {
  harness.move_clocks(700ms);
  send(ana, {{"id", "recruit"}, {"do", "recruit"}, {"city", "west"}, {"tier", 1}});
  CHECK(answers == Answers{"recruit"});
  CHECK(hero(bru)["star"] == true);
  CHECK(harness.live_game().percent_done() == 0);
  CHECK(harness.host().is_voiding(harness.live_game()));
  const Json army = hero(ana)["army"];

  close_journal();
  harness.move_clocks(300ms);
  send(bru, {{"id", "star"}, {"do", "take_star"}});
  CHECK(answers == Answers{"recruit"});
  const protocol::Command pause = protocol::read_command({{"id", "preview"}, {"do", "pause"}});
  CHECK(bool(preview(harness.live_game(), referee, pause, 0)));
  harness.pump();
  CHECK(answers == Answers{"recruit", "void", "star"});
  CHECK(hero(ana)["army"] == army);
  CHECK(hero(bru)["level"] == 2);
  CHECK(harness.live_game().now() == 700ms);
  CHECK_FALSE(harness.live_game().percent_done());
  CHECK_FALSE(harness.host().is_voiding(harness.live_game()));
  check_log(harness);
}

TEST_CASE_FIXTURE(
    SlowVoid, "what follows a void on its own connection keeps its place, and a repeat shares its answer") {
  send(referee, {{"id", "pause"}, {"do", "pause"}}, desk);
  send_void("void");
  send_void("another");
  CHECK(answers.empty());
  harness.pump();
  CHECK(answers == Answers{"void", "void", "pause", "another no_gain"});
}

TEST_CASE_FIXTURE(SlowVoid,
                  "an emergency stop is saved and shown while the journal is closed, and outlasts the void") {
  close_journal();
  send(referee, {{"id", "stop"}, {"do", "stop_all"}}, desk);
  harness.move_clocks(500ms);
  send(ana, {{"id", "safe"}, {"do", "report_safe"}});
  CHECK(answers == Answers{"stop", "safe"});
  CHECK(harness.has_receipt_on_disk(referee, "stop"));
  CHECK(harness.view(Viewer::seat(ana))["phase"] == "paused");

  SUBCASE("which ends") {
    harness.pump();
    CHECK(hero(bru)["star"] == false);
  }
  SUBCASE("which a crash cuts short") {
    harness.crash_and_restart();
    CHECK(hero(bru)["star"] == true);
  }
  const Json view = harness.view(Viewer::seat(ana));
  CHECK(view["emergency"].is_object());
  CHECK(view["me"]["safe"] == true);
  CHECK(harness.live_game().game().phase() == Phase::paused);
  CHECK(harness.live_game().now() == 0s);
  check_log(harness);
}

TEST_CASE_FIXTURE(SlowVoid, "a void that was overtaken by the end of the game is worked out again") {
  send(std::string(assistant_prefix) + "one", {{"id", "end"}, {"do", "end"}});
  const Json first_seed = harness.view()["game"]["seed_hash"];
  harness.pump();
  CHECK(answers == Answers{"end", "void"});
  CHECK(hero(bru)["star"] == false);
  CHECK(harness.view()["game"]["seed_hash"] != first_seed);
  check_log(harness);
}

TEST_CASE_FIXTURE(SlowVoid, "a void that cannot be finished changes nothing, and lets the others through") {
  close_journal();
  send(ana, {{"id", "star"}, {"do", "take_star"}});
  const std::vector<std::string> before = harness.journal();
  SUBCASE("on a failed disk") {
    harness.set_disk(Harness::Disk::read_only);
    harness.pump();
    CHECK(answers == Answers{"void not_saved", "star not_saved"});
    CHECK(harness.journal() == before);
    harness.set_disk(Harness::Disk::sound);
    take_back(star);
  }
  SUBCASE("on a server that stops") {
    harness.host().shut_down();
    harness.pump();
    CHECK(answers == Answers{"void not_saved", "star not_saved"});
    CHECK(hero(bru)["star"] == true);
  }
  SUBCASE("in a game that is deleted") {
    CHECK_FALSE(delete_game(harness.host(), db::GameInfo(harness.live_game().info())));
    harness.pump();
    CHECK(answers == Answers{"void not_found", "star not_found"});
    CHECK(harness.journal().empty());
  }
}

struct ManyLines : Duel {
  std::function<std::optional<std::string>()> lines(int count) {
    return [count]() mutable { return count-- > 0 ? std::optional(std::string(1000, 'x')) : std::nullopt; };
  }

  std::int64_t rows() { return harness.host().store().connection().number("SELECT count(*) FROM entries"); }

  const std::vector<std::string> journal = harness.journal();
};

TEST_CASE_FIXTURE(ManyLines, "entries that a crash left half written never count, and make way") {
  const LiveGame& live = harness.live_game();
  harness.host().write_in_slices({live.info().row, live.timeline().last() + 1, lines(3000)});
  for (int slice = 0; slice < 6; ++slice) harness.pump_once();
  REQUIRE(rows() > 1500);
  CHECK(harness.journal() == journal);

  harness.crash_and_restart();
  accept(referee, {{"do", "resume"}});
  CHECK(rows() == std::ssize(journal) + 2);
  check_log(harness);
}

TEST_CASE_FIXTURE(ManyLines,
                  "play goes on between the slices of an import, whose game appears whole or not at all") {
  db::Store& store = harness.host().store();
  import_game(harness.host(), {.name = "Long", .ruleset = &harness.ruleset(), .next_line = lines(3000)},
              [](const Outcome<db::GameInfo>& info) { CHECK(bool(info)); });
  bool was_answered = false;
  harness.submit(ana, {{"id", "star"}, {"do", "take_star"}},
                 [&](const JobResult& result) { was_answered = result.is_saved(); });
  harness.pump_once();
  harness.pump_once();
  CHECK(was_answered);
  CHECK(store.count_games() == 1);

  SUBCASE("whole") {
    harness.pump();
    const db::GameInfo imported = store.games().front();
    CHECK(store.last_entry(imported.row) == 3000);

    // It goes in slices too.
    CHECK_FALSE(delete_game(harness.host(), imported));
    CHECK(store.last_entry(imported.row) == 0);
    CHECK(rows() > std::ssize(harness.journal()));
    harness.pump();
    CHECK(rows() == std::ssize(harness.journal()));
  }
  SUBCASE("not at all") {
    harness.crash_and_restart();
    harness.pump();
    CHECK(store.count_games() == 1);
    CHECK(rows() == std::ssize(harness.journal()));
  }
}

TEST_CASE_FIXTURE(Duel,
                  "a void reads no more of the journal for all the tails that earlier voids left behind") {
  const EntryNumber first = accept(ana, {{"do", "take_star"}});
  EntryNumber undone = accept(bru, {{"do", "take_star"}});
  constexpr int commands = 40;
  for (int count = 0; count < commands; ++count)
    accept(referee, {{"do", count % 2 == 0 ? "pause" : "resume"}});
  for (int count = 0; count < 30; ++count) undone = take_back(undone);
  const std::vector<std::string> journal = harness.journal();
  REQUIRE(journal.size() > 30 * commands);

  int lines_read = 0;
  const auto counting = [&](EntryNumber from, EntryNumber to, const auto& visit) {
    for (EntryNumber number = from; number <= to; ++number, ++lines_read) visit(journal.at(number - 1));
  };
  PendingChanges pending = harness.live_game().begin(0).reading_from(counting);
  auto voiding =
      Voiding::ask(pending, {.by = referee, .command = {"void", {{"entry", first}, {"reason", "a slip"}}}});
  Progress progress;
  CHECK_FALSE(voiding->log(pending, progress));
  CHECK(lines_read < 3 * commands);
  CHECK(progress.percent() > 90);
}

}  // namespace
}  // namespace heraldo::host
