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

// Counts the bytes that it is sent. Reading them would take most of the test's time.
struct Meter final : Subscriber {
  void send(std::string message) override { bytes += message.size(); }
  void disconnect(DisconnectReason /*why*/) override {}
  bool may_stay(const PrivateRecords& /*records*/) override { return true; }
  int patch_depth() const override { return depth; }

  int depth = deepest;
  std::size_t bytes = 0;
};

// A running game, in which the even seats are good.
struct Crowd {
  explicit Crowd(std::size_t heroes) {
    Json sides;
    for (std::size_t index = 0; index < heroes; ++index) {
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

  void bench(std::size_t first, std::size_t beyond) {
    for (std::size_t index = first; index < beyond; ++index) {
      const SeatId& seat = seats[index];
      harness.submit(std::string(the_referee),
                     {{"id", seat}, {"do", "bench"}, {"hero", seat}, {"benched", true}, {"reason", "tired"}},
                     [](const JobResult& result) { CHECK(result.is_saved()); });
    }
    harness.pump();
  }

  void connect(Meter& meter, Viewer viewer) {
    LiveGame& live = harness.live_game();
    live.subscribers().add(meter, std::move(viewer), live.snapshot(), live.now());
  }

  Harness harness{heroes::ruleset(), Json::object(), 1};
  std::vector<SeatId> seats;
};

TEST_CASE("a battle sends a game of 200 at most 100 KB, however many are out") {
  Meter all_phones;
  Crowd crowd(200);
  for (const SeatId& seat : crowd.seats) crowd.connect(all_phones, Viewer::seat(seat));
  Phone bystander(Viewer::seat(crowd.seats[0]), deepest);
  bystander.connect(crowd.harness);

  std::size_t benched = 0;
  std::size_t fighters = crowd.seats.size();
  for (const std::size_t out : {0U, 30U, 150U}) {
    CAPTURE(out);
    crowd.bench(std::exchange(benched, out), out);
    const SeatId attacker = crowd.seats[--fighters];
    const SeatId defender = crowd.seats[--fighters];
    for (const SeatId& seat : {attacker, defender}) {
      crowd.rule({{"do", "correct_hero"}, {"hero", seat}, {"army", {3, 2, 1, 0, 0}}, {"reason", "set-up"}});
    }
    all_phones.bytes = 0;
    crowd.rule({{"do", "attack"}, {"as", attacker}, {"target", defender}});
    crowd.rule({{"do", "choose"}, {"as", crowd.harness.view().at("last_battle").at("winner")}, {"tier", 1}});
    CHECK(all_phones.bytes <= 100'000);
    bystander.check_against(crowd.harness);
  }
  bystander.disconnect(crowd.harness);
}

TEST_CASE("a city's first deposit sends a marshal less than half as much with deep patches") {
  Meter deep;
  Meter usual;
  usual.depth = protocol::usual_patch_depth;
  Crowd crowd(60);
  crowd.rule({{"do", "take_resource"}, {"as", crowd.seats[0]}, {"mine", 1}});
  for (Meter* meter : {&deep, &usual}) crowd.connect(*meter, Viewer::marshal(marta));
  deep.bytes = usual.bytes = 0;
  crowd.rule({{"do", "deposit"}, {"as", crowd.seats[0]}, {"city", "west"}});
  CHECK(deep.bytes < usual.bytes / 2);
}

}  // namespace
}  // namespace heraldo::host
