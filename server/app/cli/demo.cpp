#include <iostream>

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

void print_invitation(const Services& services, const host::LiveGame& live) {
  const std::string url = services.addresses.url();
  const db::GameInfo& info = live.info();
  std::cout << "\nBots are playing a fast game of Heroes, with a seat left for you.\n\n"
            << "  Watch (mira): " << url << "/screen?game=" << info.id
            << "&watch=" << live.records().general.watch_key << '\n'
            << "  Join (juega): " << url << "/#j=" << info.join_code << "  (code " << info.join_code
            << ")\n\n"
            << "The referee's link above shows everything that they do.\n"
            << std::flush;
}

void begin_demo(Services& services) {
  const Ruleset& ruleset = ruleset_named("heroes");
  const auto info =
      host::create_game(services.host, "Demo", ruleset, ruleset.describe().at("presets").at("demo"));
  if (!info) throw BadInput("cannot make the demo's game: " + info.refusal().message);
  const auto live = services.host.open(info->id);
  const std::string referee(host::the_referee);

  const auto succeeded = [](const host::JobResult& result) {
    if (!result.is_saved()) log_error("The demo cannot begin: " + result.refusal.message);
    return result.is_saved();
  };
  const auto invite = [&services, live, succeeded](const host::JobResult& result) {
    if (succeeded(result)) print_invitation(services, *live);
  };
  services.host.submit(seat_bots(live, referee, demo_bots, succeeded));
  services.host.submit(host::command_job(live, referee, {"demo-deal", "deal"}, succeeded));
  services.host.submit(host::command_job(live, referee, {"demo-start", "start"}, invite));
}

Exit run_demo(ServeOptions options) {
  if (!options.data.empty()) return serve(options, begin_demo);
  const ScratchFolder scratch(std::filesystem::temp_directory_path());
  options.data = scratch.path().string();
  return serve(options, begin_demo);
}

}  // namespace

Subcommand demo_subcommand() {
  const auto options = std::make_shared<ServeOptions>();
  std::vector<Argument> arguments = options->arguments();
  for (Argument& argument : arguments) {
    if (argument.name == "--data") argument.help = "Keep the game in this folder (default: nothing is kept)";
  }
  return {"demo", "Start the server with a fast game that bots play, and a seat left for you", "heraldo demo",
          arguments, [options] { return run_demo(*options); }};
}

}  // namespace heraldo::app
