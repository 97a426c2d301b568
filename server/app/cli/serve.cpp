#include "app/cli/serve.hpp"

#include <iostream>

#include "app/cli/application.hpp"
#include "app/services/data_folder.hpp"
#include "app/services/logging.hpp"
#include "core/messages.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds time_for_farewells{200};
constexpr std::size_t shortest_sound_key = 12;

// What lasts from the start to the exit: the hold on the data folder, and the port.
class ServerProcess final : public Process {
 public:
  explicit ServerProcess(const ServeOptions& options)
      : options_(options),
        folder_(data_folder_path(options.data)),
        lock_(claim_folder(folder_)),
        server_(loop_, options.bind, options.port) {
    open();
    loop_.on_signal(stop_signals(), [this] { stop(); });
    note_address(folder_, application_.value().services().addresses.local_url());
  }

  Services& services() { return application_.value().services(); }
  void run() { loop_.run(); }
  int port() const override { return port_; }

  void stop() override {
    stopping_ = true;
    server_.close();
    host::Host& host = services().host;
    host.shut_down();
    log_info(host.is_healthy() ? "Saved. The games will come back paused."
                               : "Stopped. The games will come back as last saved.");
    loop_.after(time_for_farewells, [this] { loop_.stop(); });
  }

  void replace_database(fs::path incoming, Reopened then) override {
    // Later, since the route that asks is among what goes.
    loop_.post([this, incoming = std::move(incoming), then = std::move(then)] {
      if (stopping_) return;
      services().host.shut_down();
      const Outcome<fs::path> outcome = reopen_with(incoming);
      then(services(), outcome);
    });
  }

 private:
  void open() {
    application_.emplace(options_, folder_, loop_, *this);
    server_.serve(application_->handler(),
                  {protocol::most_connections, protocol::largest_message, protocol::largest_outbox});
  }

  void close() {
    application_.reset();
    loop_.forget_tasks();
  }

  Outcome<fs::path> reopen_with(const fs::path& incoming) {
    close();
    fs::path aside;
    bool is_set_aside = false;
    try {
      aside = make_folder_to_set_aside(folder_);
      move_database(folder_, aside);
      is_set_aside = true;
      move_database(incoming, folder_);
      open();
      return aside;
    } catch (const std::exception& error) {
      close();
      if (is_set_aside) move_database(folder_, incoming);
      if (!aside.empty()) {
        move_database(aside, folder_);
        fs::remove(aside);
      }
      open();
      return Refusal{"not_saved", std::string("Nothing was changed: ") + error.what()};
    }
  }

  const ServeOptions& options_;
  fs::path folder_;
  std::unique_ptr<FileLock> lock_;
  net::Loop loop_;
  net::Server server_;
  int port_ = server_.port();
  std::optional<Application> application_;
  bool stopping_ = false;
};

void follow_first_server(Services& services, const std::string& url) {
  Spares& spares = services.spares;
  // The same command line again, after a crash or a reboot, must not stop the game that it now serves.
  if (!spares.is_spare() && spares.pairing().took_over_from == url) {
    return log_warning("This server took over from " + url +
                       ", so it goes on serving. To make it a spare again, use its desk.");
  }
  spares.become_spare(spares.first_server(url, services.access_keys.link_key()));
}

}  // namespace

std::vector<Argument> ServeOptions::place_arguments() {
  return {data_argument(data),
          {"--bind", "The address to listen on (default: every one)", &bind},
          {"--port", "The port to listen on (default: 8080; 0 picks a free one)", &port},
          {"--public-url", "The address that phones use, if it is not this machine's own", &public_url}};
}

std::vector<Argument> ServeOptions::arguments() {
  std::vector<Argument> all = place_arguments();
  all.push_back(
      {"--hide-key", "Do not print the referee's key, where the output is kept as a log", &hide_key});
  all.push_back({"--pages", "Serve the pages from this folder, while working on them", &pages});
  return all;
}

void ServeOptions::check() const {
  option_between("--port", port, 0, 65535);
  if (!public_url.empty()) tidy_url(public_url);
  if (spare_of.empty()) return;
  first_server_url(spare_of);
  if (!environment_variable("HERALDO_REFEREE_KEY")) {
    throw BadInput("--spare-of needs the key of the first server's referee, in HERALDO_REFEREE_KEY");
  }
}

Exit serve(const ServeOptions& options, const std::function<void(Services&)>& on_ready) {
  options.check();
  keep_new_files_private();
  if (const auto fixed = environment_variable("HERALDO_TEST_SEED")) {
    log_warning("HERALDO_TEST_SEED is set: the dice can be foreseen. It is for tests only.");
    host::fix_dice_seeds(*fixed);
  }
  if (!options.pages.empty()) load_messages(std::filesystem::path(options.pages) / "locales");
  ServerProcess process(options);
  if (!options.spare_of.empty()) follow_first_server(process.services(), first_server_url(options.spare_of));
  std::cout << banner(process.services(), options, process.port()) << std::flush;
  if (const auto key = environment_variable("HERALDO_REFEREE_KEY"); key && key->size() < shortest_sound_key) {
    log_warning("HERALDO_REFEREE_KEY is short enough to guess. Use 12 characters or more.");
  }
  if (on_ready) on_ready(process.services());
  process.run();
  return Exit::done;
}

Subcommand serve_subcommand() {
  const auto options = std::make_shared<ServeOptions>();
  std::vector<Argument> arguments = options->arguments();
  arguments.push_back(
      {"--spare-of", "Keep a copy of the server at this address, ready to take over", &options->spare_of});
  return {"serve", "Start the server. HERALDO_REFEREE_KEY sets the referee's key",
          "heraldo serve --port 8080", arguments, [options] { return serve(*options); }};
}

}  // namespace heraldo::app
