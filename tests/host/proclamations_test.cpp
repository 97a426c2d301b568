#include "tests/host/duel.hpp"

namespace heraldo::host {
namespace {

using namespace std::chrono_literals;

Json truce_at(int seconds) {
  return {{"do", "proclaim"},
          {"title", "Parley"},
          {"effect", {{"kind", "truce"}}},
          {"seconds", 10},
          {"at_seconds", seconds}};
}

struct Eavesdropper final : Subscriber {
  void send(std::string message) override { heard.push_back(std::move(message)); }
  void disconnect(DisconnectReason /*why*/) override {}
  bool may_stay(const PrivateRecords& /*records*/) override { return true; }
  int patch_depth() const override { return depth; }

  int depth = protocol::usual_patch_depth;
  std::vector<std::string> heard;
};

// Dice and ids are drawn by a command's place in the journal. So that they fall alike, the game without
// secrets has the referee set a mine to the stock that it has, in each of those places.
std::vector<std::vector<std::string>> all_that_is_heard(bool with_secrets, int depth) {
  std::vector<Eavesdropper> listeners(4);
  Duel duel;
  LiveGame& live = duel.harness.live_game();
  const std::vector<Viewer> viewers{Viewer::seat(duel.ana), Viewer::seat(duel.bru), Viewer::marshal(marta),
                                    Viewer::everyone()};
  for (std::size_t index = 0; index < viewers.size(); ++index) {
    listeners[index].depth = depth;
    live.subscribers().add(listeners[index], viewers[index], live.snapshot(), live.now());
  }
  const Json nothing{{"do", "refill_mine"}, {"mine", 1}, {"stock", 10}, {"reason", "counted"}};
  const auto in_secret = [&](const Json& command) {
    return duel.accept(duel.referee, with_secrets ? command : nothing);
  };
  const Json id = duel.entry(in_secret(truce_at(100)))["ref"];
  in_secret({{"do", "change_proclamation"}, {"proclamation", id}, {"title", "Rain"}, {"at_seconds", 200}});
  in_secret({{"do", "cancel_proclamation"}, {"proclamation", id}});
  const EntryNumber voided = in_secret(truce_at(5));
  in_secret(truce_at(300));
  duel.accept(duel.ana, {{"do", "take_resource"}, {"mine", 1}});
  duel.accept(duel.ana, {{"do", "recruit"}, {"city", "west"}, {"tier", 1}});
  duel.take_back(voided);
  duel.accept(duel.ana, {{"do", "attack"}, {"target", duel.bru}});
  duel.accept(duel.referee, {{"do", "set_time_limit"}, {"seconds", 250}, {"reason", "rain"}});
  duel.accept(duel.referee, truce_at(1));
  for (int second = 0; second < 30; ++second) duel.harness.wait(1s);

  std::vector<std::vector<std::string>> heard;
  for (std::size_t index = 0; index < viewers.size(); ++index) {
    live.subscribers().remove(listeners[index]);
    heard.push_back(listeners[index].heard);
    heard.back().push_back(duel.harness.view(viewers[index]).dump());
  }
  return heard;
}

TEST_CASE("an event that has not begun changes no message to a player, a marshal or the screen") {
  int depth = 0;
  SUBCASE("with whole parts") {
    depth = protocol::usual_patch_depth;
  }
  SUBCASE("with deep patches") {
    depth = protocol::greatest_patch_depth;
  }
  const auto with = all_that_is_heard(true, depth);
  const auto without = all_that_is_heard(false, depth);
  for (std::size_t viewer = 0; viewer < with.size(); ++viewer) {
    REQUIRE(with[viewer].size() == without[viewer].size());
    for (std::size_t index = 0; index < with[viewer].size(); ++index) {
      CHECK(with[viewer][index] == without[viewer][index]);
    }
    CHECK(with[viewer].back().find("Parley") != std::string::npos);
  }
}

TEST_CASE_FIXTURE(Duel, "an event follows the game's clock through a pause, a crash and a rewind") {
  const auto stage = [&] { return harness.view()["agenda"][0]["state"].get<std::string>(); };
  accept(referee, truce_at(5));
  accept(referee, {{"do", "pause"}});
  harness.wait(20s);
  CHECK(stage() == "planned");
  accept(referee, {{"do", "resume"}});
  harness.wait(6s);
  CHECK(harness.view(Viewer::seat(ana))["can"]["hero"]["attack"] == "truce");

  harness.crash_and_restart();
  CHECK(stage() == "running");
  CHECK(harness.view(Viewer::everyone())["proclamations"][0]["until_ms"] == 15'000);

  accept(referee, {{"do", "rewind"}, {"time_ms", 4000}, {"reason", "a muddle"}});
  CHECK(stage() == "planned");
  CHECK_FALSE(harness.view(Viewer::seat(ana)).contains("proclamations"));
  accept(referee, {{"do", "resume"}});
  harness.wait(11s);
  CHECK(stage() == "over");
  CHECK(harness.view(Viewer::seat(ana))["can"]["hero"]["attack"] == "ok");
}

TEST_CASE_FIXTURE(Duel, "voiding an event decides again what was done under it") {
  const Json haste{{"kind", "work"}, {"factor", 0.5}};
  const EntryNumber event =
      accept(referee, {{"do", "proclaim"}, {"title", "Haste"}, {"effect", haste}, {"seconds", 60}});
  accept(ana, {{"do", "take_resource"}, {"mine", 1}});
  accept(ana, {{"do", "build"}, {"city", "west"}, {"building", "walls"}});
  CHECK(hero(ana)["job"]["until_ms"] == 5000);
  take_back(event);
  CHECK(hero(ana)["job"]["until_ms"] == 10'000);
  CHECK_FALSE(harness.view().contains("agenda"));
}

TEST_CASE_FIXTURE(Duel, "a marshal cannot proclaim, in their own name or a hero's") {
  Json command = truce_at(5);
  CHECK(harness.send(marta, command).refusal.code == "forbidden");
  command["as"] = ana;
  CHECK(harness.send(marta, command).refusal.code == "forbidden");
}

}  // namespace
}  // namespace heraldo::host
