#include "app/cli/demo_camp.hpp"

#include "app/services/server_bots.hpp"
#include "host/commands/dispatch.hpp"

namespace heraldo::app {
namespace {

constexpr int camp_size = 60;

struct DemoChild {
  const char* name;
  const char* side;
  std::array<int, 5> army;
  int artifacts = 0;
};

// Some to recruit for, two with whom Bruno can fight, and Hugo ready to besiege.
constexpr std::array demo_children{
    DemoChild{"Ana", "good", {}},
    DemoChild{"Carla", "good", {}},
    DemoChild{"Dani", "good", {}},
    DemoChild{"Eva", "good", {}, 1},
    DemoChild{"Félix", "good", {14, 9}},
    DemoChild{"Gabi", "good", {11, 8, 6}, 1},
    DemoChild{"Bruno", "evil", {15, 10}, 1},
    DemoChild{"Hugo", "evil", {12, 9, 7, 3, 1}},
};

}  // namespace

host::Job open_camp(const std::shared_ptr<host::LiveGame>& live,
                    std::function<void(const host::JobResult&)> done) {
  auto work = [live](host::PendingChanges& pending) {
    const std::string referee(host::the_referee);
    std::optional<Refusal> refusal;
    int sent = 0;
    const auto send = [&](const char* verb, Json fields) {
      if (refusal) return;
      refusal = host::dispatch(*live, pending, referee,
                               {"demo-" + std::to_string(++sent), verb, std::move(fields)});
    };

    for (const DemoChild& child : demo_children)
      send("add_hero", {{"name", child.name}, {"side", child.side}});
    const int bots = camp_size - static_cast<int>(demo_children.size());
    if (!refusal) refusal = seat_bots(live, referee, bots, {}).work(pending);
    send("deal", {{"good_home", "west"}});
    send("start", Json::object());
    for (std::size_t index = 0; index < demo_children.size() && !refusal; ++index) {
      const DemoChild& child = demo_children.at(index);
      if (child.army.front() == 0 && child.artifacts == 0) continue;
      send("correct_hero", {{"hero", pending.records().seats.at(index).id},
                            {"army", child.army},
                            {"artifacts", child.artifacts},
                            {"reason", "Demo"}});
    }
    return refusal;
  };
  return {live, std::move(work), std::move(done)};
}

}  // namespace heraldo::app
