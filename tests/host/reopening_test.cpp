#include "quest/ruleset.hpp"
#include "tests/host/checks.hpp"
#include "tests/host/duel.hpp"

namespace heraldo::host {
namespace {

using namespace std::chrono_literals;

GameTime time_to_answer(const Harness& harness) {
  return harness.live_game().game().open_questions().at(0).deadline.time - harness.live_game().now();
}

// Ana has beaten Bru, and has been asked which regiment to give up.
struct Victory : Duel {
  Victory() {
    accept(referee,
           {{"do", "correct_hero"}, {"hero", ana}, {"army", {20, 10, 5, 0, 0}}, {"reason", "set-up"}});
    accept(referee, {{"do", "correct_hero"}, {"hero", bru}, {"army", {1, 0, 0, 0, 0}}, {"reason", "set-up"}});
    accept(ana, {{"do", "attack"}, {"target", bru}});
    full_time = time_to_answer(harness);
  }

  EntryNumber answer() { return accept(ana, {{"do", "choose"}, {"tier", 2}}); }
  EntryNumber act_elsewhere() {
    return accept(referee, {{"do", "refill_mine"}, {"mine", 1}, {"stock", 1}, {"reason", "found"}});
  }

  GameTime full_time{};
};

TEST_CASE_FIXTURE(Victory, "a question that a void reopens has its full time from then") {
  const EntryNumber answered = answer();
  SUBCASE("before its first deadline") {
    harness.wait(full_time - 1s);
  }
  SUBCASE("after it") {
    harness.wait(full_time + 5s);
  }
  SUBCASE("with other play in between") {
    harness.wait(full_time + 5s);
    act_elsewhere();
    harness.wait(1s);
  }
  take_back(answered);
  CHECK(time_to_answer(harness) == full_time);
  CHECK(hero(ana).at("army") == Json{20, 10, 5, 0, 0});

  harness.wait(full_time);
  CHECK(hero(ana).at("in_battle") == false);
  check_log(harness);
}

TEST_CASE_FIXTURE(Victory,
                  "a void that takes a while counts that time from its end, also when decided again") {
  const EntryNumber earlier = act_elsewhere();
  const EntryNumber answered = answer();
  harness.wait(full_time + 5s);
  act_elsewhere();
  const GameTime asked = harness.live_game().now();
  harness.submit(referee, {{"id", "slow"}, {"do", "void"}, {"entry", answered}, {"reason", "a slip"}},
                 [](const JobResult& result) { CHECK(result.is_saved()); });
  harness.pump_once();
  harness.move_clocks(900ms);
  const EntryNumber voided = harness.live_game().timeline().last() + 1;
  harness.pump();
  CHECK(entry(voided).at("asked_ms") == asked.count());
  CHECK(time_to_answer(harness) == full_time);

  harness.wait(2s);
  take_back(earlier);
  CHECK(time_to_answer(harness) == full_time - 2s);
  check_log(harness);
}

TEST_CASE_FIXTURE(Victory, "the answer to a reopened question outlives a later void and a restart") {
  const EntryNumber earlier = act_elsewhere();
  const EntryNumber answered = answer();
  harness.wait(full_time + 5s);
  take_back(answered);
  harness.wait(2s);
  accept(ana, {{"do", "choose"}, {"tier", 3}});
  const Json army = hero(ana).at("army");

  CHECK(entry(take_back(earlier)).at("dropped").empty());
  harness.crash_and_restart();
  CHECK(hero(ana).at("army") == army);
  check_log(harness);
}

TEST_CASE_FIXTURE(Victory, "a question that had timed out is not reopened by a void of something else") {
  const EntryNumber earlier = act_elsewhere();
  harness.wait(full_time + 5s);
  take_back(earlier);
  CHECK(hero(ana).at("in_battle") == false);
}

TEST_CASE("the quest waits for a player whose move is voided after its first deadline") {
  Harness harness(quest::ruleset(), {{"seconds", {{"turn", 10}}}}, 1);
  const SeatId ana = *harness.join("Ana");
  REQUIRE(harness.join("Bru"));
  harness.send("referee", {{"do", "start"}});
  const Json before = harness.view().at("table");
  harness.wait(8s);
  const EntryNumber moved = harness.live_game().timeline().last() + 1;
  harness.send(ana, harness.view(Viewer::seat(ana)).at("can").at("moves").at(0).at("command"));
  harness.wait(25s);

  REQUIRE(harness.send("referee", {{"do", "void"}, {"entry", moved}, {"reason", "a slip"}}).kind ==
          JobResult::Kind::saved);
  CHECK(time_to_answer(harness) == 10s);
  Json after = harness.view().at("table");
  CHECK(after.at("question").at("id") == before.at("question").at("id"));
  after["question"] = before.at("question");
  CHECK(after == before);
  check_log(harness);
}

}  // namespace
}  // namespace heraldo::host
