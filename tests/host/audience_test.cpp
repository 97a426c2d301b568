#include "tests/host/duel.hpp"

namespace heraldo::host {
namespace {

using namespace std::chrono_literals;

// Notes the type of each message.
struct Ear final : Watcher {
  void send(std::string message) override {
    heard.push_back(Json::parse(message).at("type").get<std::string>());
  }
  void dismiss(Farewell /*why*/) override {}
  bool may_stay(const Desk& /*desk*/) override { return true; }

  std::vector<std::string> heard;
};

TEST_CASE_FIXTURE(Duel, "a heartbeat goes only to whoever has heard nothing for three seconds") {
  Ear busy;
  Ear idle;
  Table& table = rig.table();
  table.audience().admit(busy, Viewer::seat(ana), table.scene(), table.now());
  table.audience().admit(idle, Viewer::seat(bru), table.scene(), table.now());
  for (const char* force : {"reserve", "army", "reserve"}) {
    accept(ana, {{"do", "move"}, {"tier", 1}, {"to", force}});
    rig.wait(2s);
  }
  CHECK(busy.heard == std::vector<std::string>{"view", "patch", "patch", "patch"});
  CHECK(idle.heard == std::vector<std::string>{"view", "heartbeat", "heartbeat"});
  rig.wait(1s);
  CHECK(busy.heard.back() == "heartbeat");
}

}  // namespace
}  // namespace heraldo::host
