#include "host/secrets.hpp"
#include "tests/host/duel.hpp"

namespace heraldo::host {
namespace {

using namespace std::chrono_literals;

const Json take_resource{{"do", "take_resource"}, {"mine", 1}};
const Json recruit{{"do", "recruit"}, {"city", "west"}, {"tier", 1}};

TEST_CASE_FIXTURE(Duel, "a voided battle takes back its loot, its level and its respawn") {
  accept(bru, {{"do", "take_artifact"}});
  const Json before = rig.view();
  const EntryNumber attack = accept(ana, {{"do", "attack"}, {"target", bru}});
  const EntryNumber sacrifice = accept(ana, {{"do", "choose"}, {"tier", 1}});
  const EntryNumber homecoming = accept(bru, {{"do", "return"}, {"city", "east"}});
  REQUIRE(hero(ana)["level"] == 2);
  REQUIRE(hero(ana)["artifacts"] == 1);
  REQUIRE(hero(bru)["status"] == "respawning");
  const std::vector<std::string> written = rig.journal();

  const Json revision = entry(take_back(attack));
  CHECK(rig.view() == before);
  CHECK(revision["voided"] == Json::array({attack}));
  CHECK(revision["dropped"] == Json::array({sacrifice, homecoming}));
  CHECK(rig.view(Viewer::seat(bru))["me"]["messages"].back()["text"] == "a slip");
  CHECK(std::equal(written.begin(), written.end(), rig.journal().begin()));
}

TEST_CASE_FIXTURE(Duel, "later commands keep their times and their dice") {
  const EntryNumber star = accept(bru, {{"do", "take_star"}});
  rig.wait(2s);
  accept(ana, take_resource);
  accept(ana, recruit);
  accept(ana, take_resource);
  accept(ana, {{"do", "build"}, {"city", "west"}, {"building", "walls"}});
  rig.wait(3s);
  const Json before = hero(ana);

  take_back(star);
  CHECK(hero(bru)["star"] == false);
  CHECK(hero(ana) == before);
  CHECK(hero(ana)["job"]["until_ms"] == 12'000);
  CHECK(rig.table().now() == 5s);
}

TEST_CASE_FIXTURE(Duel, "a void can itself be taken back, and what fell stands again with its timer") {
  const EntryNumber taking = accept(ana, take_resource);
  const EntryNumber building = accept(ana, {{"do", "build"}, {"city", "west"}, {"building", "walls"}});
  const EntryNumber mistake = take_back(taking);
  CHECK(rig.send(referee, {{"do", "void"}, {"entry", taking}, {"reason", "again"}}).refusal.code ==
        "no_gain");
  rig.wait(11s);
  CHECK(rig.view()["cities"]["west"]["buildings"]["walls"] == 0);

  CHECK(entry(take_back(mistake))["restored"] == Json::array({taking, building}));
  CHECK(rig.view()["cities"]["west"]["buildings"]["walls"] == 1);
}

TEST_CASE_FIXTURE(Duel, "a voided victory hides the secrets again, and changes the seed but no logged die") {
  const EntryNumber star = accept(bru, {{"do", "take_star"}});
  accept(ana, take_resource);
  accept(ana, recruit);
  const Json army = hero(ana)["army"];
  const EntryNumber siege = accept(ana, {{"do", "siege"}, {"city", "east"}});
  const Json ended = rig.view(Viewer::seat(bru));
  REQUIRE(ended["winner"] == "good");
  CHECK(ended["game"]["seed_hash"] == sha256_hex(ended["game"]["seed"].get<std::string>()));

  take_back(siege);
  const Json reopened = rig.view(Viewer::seat(bru));
  CHECK(reopened["phase"] == "running");
  CHECK(reopened["cities"]["east"]["owner"] == "evil");
  CHECK_FALSE(reopened["heroes"][ana].contains("army"));
  CHECK(reopened["game"]["seed"].is_null());
  CHECK(reopened["game"]["seed_hash"] != ended["game"]["seed_hash"]);

  // This has the recruiting decided again, under the new seed.
  rig.crash_and_restart();
  take_back(star);
  CHECK(hero(ana)["army"] == army);
}

TEST_CASE_FIXTURE(Duel, "a void that would leave a latecomer with no hero is refused") {
  const EntryNumber end = accept(referee, {{"do", "end"}});
  take_back(end);
  const EntryNumber reopening = rig.table().timeline().last();
  REQUIRE(entry(reopening)["voided"] == Json::array({end}));
  const SeatId latecomer = *rig.join("Cai");

  CHECK(rig.send(referee, {{"do", "void"}, {"entry", reopening}, {"reason", "over"}}).refusal.code ==
        "invalid");
  accept(latecomer, {{"do", "take_star"}});
}

TEST_CASE_FIXTURE(Duel, "a rewind sets the clock back and pauses, and keeps whoever has joined") {
  accept(ana, {{"do", "take_star"}});
  rig.wait(5s);
  accept(bru, {{"do", "take_star"}});
  const SeatId latecomer = *rig.join("Cai");
  const EntryNumber rewind = accept(referee, {{"do", "rewind"}, {"time_ms", 2000}, {"reason", "a dog"}});
  rig.crash_and_restart();
  CHECK(rig.view()["phase"] == "paused");
  CHECK(rig.table().now() == 2s);
  CHECK(hero(ana)["star"] == true);
  CHECK(hero(bru)["star"] == false);
  CHECK(hero(latecomer)["status"] == "active");

  take_back(rewind);
  CHECK(hero(bru)["star"] == true);
}

}  // namespace
}  // namespace heraldo::host
