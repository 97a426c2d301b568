#include <list>

#include "tests/host/duel.hpp"
#include "tests/host/phone.hpp"

namespace heraldo::host {
namespace {

constexpr int deepest = protocol::greatest_patch_depth;

// Keeps the changes of its last patch.
struct PatchReader final : Subscriber {
  PatchReader(LiveGame& game, const SeatId& seat, int keys) : live(game), depth(keys) {
    live.subscribers().add(*this, Viewer::seat(seat), live.snapshot(), live.now());
  }
  ~PatchReader() override { live.subscribers().remove(*this); }

  void send(std::string message) override { changes = Json::parse(message).value("changes", Json::array()); }
  void disconnect(DisconnectReason /*why*/) override {}
  bool may_stay(const PrivateRecords& /*records*/) override { return true; }
  int patch_depth() const override { return depth; }

  Json value_at(const JsonPath& path) const {
    for (const Json& change : changes) {
      if (change.at("path") == Json(path)) return change.at("value");
    }
    return "not sent";
  }

  LiveGame& live;
  int depth;
  Json changes;
};

TEST_CASE_FIXTURE(Duel, "a patch goes as deep as its reader asks, also that of a void") {
  const PatchReader two(harness.live_game(), ana, 2);
  const PatchReader three(harness.live_game(), ana, 3);
  const PatchReader eight(harness.live_game(), ana, deepest);
  const EntryNumber taken = accept(ana, {{"do", "take_resource"}, {"mine", 1}});
  CHECK(two.value_at({"heroes", ana}) == hero(ana));
  CHECK(three.value_at({"heroes", ana, "resources"}) == Json{{"raw", 1}, {"traded", 0}});
  CHECK(eight.value_at({"heroes", ana, "resources", "raw"}) == 1);
  take_back(taken);
  CHECK(eight.value_at({"heroes", ana, "resources", "raw"}) == 0);

  accept(ana, {{"do", "move"}, {"tier", 1}, {"to", "reserve"}});
  CHECK(eight.value_at({"heroes", ana, "army"}) == hero(ana).at("army"));
  accept(referee, {{"do", "stop_all"}});
  accept(ana, {{"do", "report_safe"}});
  CHECK(two.value_at({"me"}).at("safe") == true);
  CHECK(eight.changes == Json::parse(R"([{"path": ["me", "safe"], "value": true}])"));
}

// A running game of 200, in which the even seats are good.
struct Crowd {
  Crowd() {
    Json sides;
    for (std::size_t index = 0; index < 200; ++index) {
      seats.push_back(*harness.join("Player number " + std::to_string(index)));
      sides[seats.back()] = index % 2 == 0 ? "good" : "evil";
    }
    rule({{"do", "deal"}, {"good_home", "west"}, {"sides", sides}});
    rule({{"do", "start"}});
  }

  void rule(const Json& command) {
    const JobResult result = harness.send(std::string(the_referee), command);
    REQUIRE_MESSAGE(result.kind == JobResult::Kind::saved, result.refusal.message);
  }

  void connect(Viewer viewer) { phones.emplace_back(std::move(viewer), deepest).connect(harness); }

  std::size_t bytes_for(const Json& command) {
    std::size_t bytes = 0;
    for (const Phone& phone : phones) bytes -= phone.patch_bytes();
    rule(command);
    for (const Phone& phone : phones) bytes += phone.patch_bytes();
    return bytes;
  }

  std::list<Phone> phones;
  Harness harness{heroes::ruleset(), Json::object(), 1};
  std::vector<SeatId> seats;
};

TEST_CASE_FIXTURE(Crowd, "a battle sends a game of 200 at most 100 KB, however many are out") {
  std::size_t benched = 0;
  std::size_t fighters = seats.size();
  for (const std::size_t out : {0U, 30U, 150U}) {
    CAPTURE(out);
    for (; benched < out; ++benched) {
      rule({{"do", "bench"}, {"hero", seats[benched]}, {"benched", true}, {"reason", "tired"}});
    }
    const SeatId attacker = seats[--fighters];
    const SeatId defender = seats[--fighters];
    for (const SeatId& seat : {attacker, defender}) {
      rule({{"do", "correct_hero"}, {"hero", seat}, {"army", {3, 2, 1, 0, 0}}, {"reason", "set-up"}});
    }
    for (const SeatId& seat : seats) connect(Viewer::seat(seat));
    std::size_t bytes = bytes_for({{"do", "attack"}, {"as", attacker}, {"target", defender}});
    const Json winner = harness.view().at("last_battle").at("winner");
    bytes += bytes_for({{"do", "choose"}, {"as", winner}, {"tier", 1}});
    CHECK(bytes <= 100'000);
    phones.front().check_against(harness);
    phones.back().check_against(harness);
    for (Phone& phone : phones) phone.disconnect(harness);
    phones.clear();
  }
}

TEST_CASE_FIXTURE(Crowd, "a city's first deposit sends a marshal of 200 at most 20 KB") {
  rule({{"do", "take_resource"}, {"as", seats[0]}, {"mine", 1}});
  connect(Viewer::marshal(marta));
  CHECK(bytes_for({{"do", "deposit"}, {"as", seats[0]}, {"city", "west"}}) <= 20'000);
  phones.front().check_against(harness);
}

}  // namespace
}  // namespace heraldo::host
