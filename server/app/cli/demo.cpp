#include <iostream>

#include "app/cli/demo_camp.hpp"
#include "app/cli/serve.hpp"
#include "app/cli/subcommands.hpp"
#include "app/rulesets.hpp"
#include "app/services/logging.hpp"
#include "app/services/scratch_folder.hpp"
#include "app/services/server_bots.hpp"
#include "host/commands/dispatch.hpp"
#include "host/games/lifecycle.hpp"

namespace heraldo::app {
namespace {

// Four against three: whoever joins evens the sides.
constexpr int demo_bots = 7;

struct DemoOptions {
  ServeOptions serve;
  bool children = false;
};

std::string watch_line(const Services& services, const host::LiveGame& live) {
  return "  Watch (mira): " + services.addresses.url() + "/screen?game=" + live.info().id +
         "&watch=" + live.records().general.watch_key + '\n';
}

void print_invitation(const Services& services, const host::LiveGame& live) {
  const std::string& code = live.info().join_code;
  std::cout << "\nBots are playing a fast game of Heroes, with a seat left for you.\n\n"
            << watch_line(services, live) << "  Join (juega): " << services.addresses.url() << "/#j=" << code
            << "  (code " << code << ")\n\n"
            << "The referee's link above shows everything that they do.\n"
            << std::flush;
}

void print_station(const Services& services, const host::LiveGame& live, const std::string& key) {
  std::cout
      << "\nSixty children with no phones are playing Heroes, and you are the marshal at the west city.\n"
      << "Bots play all but numbers 1 to 8, who are waiting for you. Recruit for Ana, or have Bruno attack "
         "Gabi.\n\n"
      << watch_line(services, live) << "  Your station (tu puesto): " << services.addresses.url()
      << "/station#key=" << key << "\n\n"
      << "The referee's link above shows everything that they do.\n"
      << std::flush;
}

std::shared_ptr<host::LiveGame> make_demo_game(Services& services, const char* preset) {
  const Ruleset& ruleset = ruleset_named("heroes");
  const auto info =
      host::create_game(services.host, "Demo", ruleset, ruleset.describe().at("presets").at(preset));
  if (!info) throw BadInput("cannot make the demo's game: " + info.refusal().message);
  return services.host.open(info->id);
}

bool demo_step_succeeded(const host::JobResult& result) {
  if (!result.is_saved()) log_error("The demo cannot begin: " + result.refusal.message);
  return result.is_saved();
}

void begin_demo(Services& services) {
  const auto live = make_demo_game(services, "demo");
  const std::string referee(host::the_referee);
  const auto invite = [&services, live](const host::JobResult& result) {
    if (demo_step_succeeded(result)) print_invitation(services, *live);
  };
  services.host.submit(seat_bots(live, referee, demo_bots, demo_step_succeeded));
  services.host.submit(host::command_job(live, referee, {"demo-deal", "deal"}, demo_step_succeeded));
  services.host.submit(host::command_job(live, referee, {"demo-start", "start"}, invite));
}

void begin_camp_demo(Services& services) {
  const auto live = make_demo_game(services, "children");
  const std::string key = services.access_keys.add_marshal("Demo", camp_station_post, live->info().id);
  services.host.submit(open_camp(live, [&services, live, key](const host::JobResult& result) {
    if (demo_step_succeeded(result)) print_station(services, *live, key);
  }));
}

Exit run_demo(DemoOptions options) {
  const auto begin = options.children ? begin_camp_demo : begin_demo;
  if (!options.serve.data.empty()) return serve(options.serve, begin);
  const ScratchFolder scratch(std::filesystem::temp_directory_path());
  options.serve.data = scratch.path().string();
  return serve(options.serve, begin);
}

}  // namespace

Subcommand demo_subcommand() {
  const auto options = std::make_shared<DemoOptions>();
  std::vector<Argument> arguments = options->serve.arguments();
  for (Argument& argument : arguments) {
    if (argument.name == "--data") argument.help = "Keep the game in this folder (default: nothing is kept)";
  }
  arguments.push_back({"--children",
                       "Show a camp of children with no phones, with a marshal's station left for you",
                       &options->children});
  return {"demo", "Start the server with a fast game that bots play, and a seat left for you", "heraldo demo",
          arguments, [options] { return run_demo(*options); }};
}

}  // namespace heraldo::app
