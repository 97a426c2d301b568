#include "tests/host/checks.hpp"
#include "tests/host/duel.hpp"

namespace heraldo::host {
namespace {

using namespace std::chrono_literals;

// Ana is sure to beat Bru, and will then be asked which regiment to give up.
struct Stations : Duel {
  Stations() {
    accept(referee,
           {{"do", "correct_hero"}, {"hero", ana}, {"army", {20, 10, 5, 0, 0}}, {"reason", "set-up"}});
    accept(referee, {{"do", "correct_hero"}, {"hero", bru}, {"army", {1, 0, 0, 0, 0}}, {"reason", "set-up"}});
  }

  EntryNumber mine(const std::string& by, const SeatId& hero) {
    return accept(by, {{"do", "take_resource"}, {"mine", 1}, {"as", hero}});
  }
  EntryNumber attack(const std::string& by) {
    return accept(by, {{"do", "attack"}, {"target", bru}, {"as", ana}});
  }
  EntryNumber answer(const std::string& by) {
    return accept(by, {{"do", "choose"}, {"tier", 2}, {"as", ana}});
  }

  // "ok", or what stands in the way.
  std::string try_void(const std::string& by, EntryNumber number) {
    const JobResult result = harness.send(by, {{"do", "void"}, {"entry", number}, {"reason", "a slip"}});
    return result.is_saved() ? "ok" : result.refusal.details.at("obstacle").get<std::string>();
  }

  Json last_act(const std::string& by) const {
    return harness.view(Viewer::marshal(by)).at("marshal").at("last_act");
  }
  const std::vector<Call>& calls() const { return harness.live_game().records().calls; }
};

TEST_CASE_FIXTURE(Stations, "a marshal takes back a whole fight, and nothing before it") {
  const EntryNumber earlier = mine(marta, ana);
  const Json before = harness.view().at("heroes");
  const EntryNumber fight = attack(marta);
  answer(marta);
  harness.crash_and_restart();
  CHECK(last_act(marta).at("entry") == fight);
  CHECK(try_void(mario, fight) == "not_last_act");
  CHECK(try_void(marta, earlier) == "not_last_act");
  const EntryNumber voiding = harness.live_game().timeline().last() + 1;
  CHECK(try_void(marta, fight) == "ok");
  CHECK(harness.view().at("heroes") == before);
  CHECK(calls().empty());

  CHECK(last_act(marta).is_null());
  CHECK(try_void(marta, earlier) == "not_last_act");
  CHECK(try_void(marta, voiding) == "not_last_act");
  check_log(harness);
}

TEST_CASE_FIXTURE(Stations, "a marshal can void only the last answer, and then no more") {
  const EntryNumber fight = attack(marta);
  CHECK(try_void(marta, answer(marta)) == "ok");
  CHECK(hero(ana).at("in_battle") == true);
  CHECK(try_void(marta, fight) == "not_last_act");
}

TEST_CASE_FIXTURE(Stations, "an answer in another's fight is an act of its own") {
  const EntryNumber own = mine(marta, ana);
  const EntryNumber fight = attack(mario);
  const EntryNumber answered = answer(marta);
  CHECK(last_act(marta).at("entry") == answered);
  CHECK(try_void(marta, own) == "not_last_act");
  CHECK(try_void(marta, fight) == "not_last_act");
}

TEST_CASE_FIXTURE(Stations, "a marshal has a minute, which a pause does not stretch") {
  const EntryNumber act = mine(marta, ana);
  SUBCASE("in time") {
    harness.wait(59s);
    CHECK(try_void(marta, act) == "ok");
  }
  SUBCASE("late") {
    harness.wait(61s);
    harness.stop_and_restart();
    CHECK(try_void(marta, act) == "too_late");
  }
  SUBCASE("late, with the clock stopped") {
    const EntryNumber pause = accept(marta, {{"do", "stop_all"}});
    CHECK(try_void(marta, pause) == "not_last_act");
    harness.wait(61s);
    CHECK(try_void(marta, act) == "too_late");
  }
}

TEST_CASE_FIXTURE(Stations, "other stations' acts outlive a marshal's void, or the referee is told") {
  const EntryNumber mined = mine(marta, ana);
  mine(mario, bru);
  const Json recruit{{"do", "recruit"}, {"city", "east"}, {"tier", 1}, {"as", bru}};
  accept(mario, recruit);
  const Json recruited = hero(bru);
  SUBCASE("one that has nothing to do with it") {
    CHECK(try_void(marta, mined) == "ok");
    CHECK(hero(bru) == recruited);
    CHECK(calls().empty());
    CHECK(try_void(mario, last_act(mario).at("entry").get<EntryNumber>()) == "ok");
  }
  SUBCASE("one that rests on it") {
    const EntryNumber paid = accept(mario, {{"do", "deposit"}, {"city", "west"}, {"as", ana}});
    CHECK(try_void(marta, mined) == "ok");
    REQUIRE(calls().size() == 1);
    CHECK(calls().front().entry == paid);
    CHECK(calls().front().upset_by == marta);
    CHECK(harness.view(Viewer::seat(ana)).at("me").at("calls").empty());
    CHECK(last_act(mario).is_null());
  }
}

}  // namespace
}  // namespace heraldo::host
