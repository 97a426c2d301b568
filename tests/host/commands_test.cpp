#include "tests/host/duel.hpp"

namespace heraldo::host {
namespace {

TEST_CASE_FIXTURE(Duel, "a host command that cannot be read is refused, naming the field") {
  const auto complaint = [&](const Json& command) {
    const Refusal refusal = harness.send(referee, command).refusal;
    CHECK(refusal.code == "invalid");
    return refusal.message;
  };
  CHECK(complaint({{"do", "lend"}, {"hero", ana}}) == "to is missing");
  CHECK(complaint({{"do", "lend"}, {"hero", "nobody"}, {"to", nullptr}}) ==
        R"(hero must be a hero of this game, not "nobody")");
  CHECK(complaint({{"do", "stop_all"}, {"where", "gate"}}) == "unknown key where (known: meeting_point)");
  CHECK(complaint({{"do", "rewind"}, {"time_ms", 1}, {"reason", "a slip"}}) ==
        "time_ms must be a whole number from 0 to 0, not 1");
  CHECK_FALSE(harness.live_game().records().general.emergency);
}

TEST_CASE_FIXTURE(Duel, "a host command is a player's or the referee's") {
  CHECK(harness.send(ana, {{"do", "stop_all"}}).refusal.code == "forbidden");
  CHECK(harness.send(ana, {{"do", "add_hero"}, {"name", "Cai"}}).refusal.code == "forbidden");
  CHECK(harness.send(referee, {{"do", "report_safe"}}).refusal.code == "invalid");
  accept(referee, {{"do", "report_safe"}, {"as", ana}});
  CHECK(harness.live_game().records().find_seat(ana)->safe);
}

TEST_CASE_FIXTURE(Duel, "a void behind a pause that is not on disk yet can be sent again") {
  const EntryNumber star = accept(ana, {{"do", "take_star"}});
  harness.live_game().interrupt();
  const JobResult result = harness.send(referee, {{"do", "void"}, {"entry", star}, {"reason", "a slip"}});
  CHECK(result.kind == JobResult::Kind::not_saved);
  CHECK(harness.live_game().refused_commands().empty());
  take_back(star);
  CHECK(hero(ana)["star"] == false);
}

TEST_CASE_FIXTURE(Duel, "a refused command that comes again is shown to the referee once") {
  for (const char* id : {"first", "first", "second"}) {
    CHECK_FALSE(harness.send(ana, {{"id", id}, {"do", "deposit"}, {"city", "west"}}).is_saved());
  }
  CHECK(harness.live_game().refused_commands().size() == 2);
}

}  // namespace
}  // namespace heraldo::host
