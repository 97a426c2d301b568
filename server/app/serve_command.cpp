#include "app/serve_command.hpp"

#include <iostream>

#include "app/banner.hpp"
#include "app/data_folder.hpp"
#include "app/http/site.hpp"
#include "app/log.hpp"
#include "app/rulesets.hpp"

namespace heraldo::app {
namespace {

constexpr std::chrono::milliseconds time_for_farewells{200};

std::optional<std::string> given_referee_key() {
  const char* key = std::getenv("HERALDO_REFEREE_KEY");
  if (key == nullptr || *key == '\0') return std::nullopt;
  return key;
}

host::Date wall_clock() {
  using std::chrono::system_clock;
  return std::chrono::duration_cast<std::chrono::milliseconds>(system_clock::now().time_since_epoch())
      .count();
}

// One server, from its database to its port. The order of the members is the reverse of their going: the
// loop holds the sockets, which hold on to games, so it goes before the host.
class Server {
 public:
  explicit Server(const ServeOptions& options)
      : folder_(data_folder_path(options.data)),
        host_(folder_.store(), rulesets(),
              {uptime, wall_clock, log_warning, [this] { loop_.post([this] { pump(); }); }}),
        keyring_(host_, given_referee_key()),
        pages_(options.pages),
        port_(loop_, options.bind, options.port),
        addresses_(host_, options.bind, port_.number(), options.public_url),
        services_{loop_, host_, keyring_, addresses_, pages_, folder_.path()},
        site_(services_) {}

  Services& services() { return services_; }
  int port() const { return port_.number(); }

  void open() {
    port_.serve(site_, {protocol::most_connections, protocol::largest_message, protocol::largest_outbox});
    loop_.on_stop_signal([this] { stop(); });
    pump();
  }

  void run() {
    loop_.run();
    // A job left in the queue would hold its socket beyond the loop's life.
    host_.pump();
  }

 private:
  void pump() {
    const host::Uptime rest = host_.pump();
    // Setting the alarm costs a system call, so one that rings soon enough is left alone.
    const host::Uptime wanted = uptime() + rest;
    if (alarm_ && *alarm_ <= wanted) return;
    alarm_ = wanted;
    loop_.set_alarm(rest, [this] {
      alarm_.reset();
      pump();
    });
  }

  void stop() {
    port_.close();
    host_.shut_down();
    log_info(host_.is_healthy() ? "Saved. The games will come back paused."
                                : "Stopped. The games will come back as last saved.");
    loop_.after(time_for_farewells, [this] { loop_.stop(); });
  }

  DataFolder folder_;
  host::Host host_;
  host::Keyring keyring_;
  Pages pages_;
  net::Loop loop_;
  net::Port port_;
  Addresses addresses_;
  Services services_;
  Site site_;
  std::optional<host::Uptime> alarm_;
};

}  // namespace

std::vector<Argument> ServeOptions::arguments() {
  return {{"--data", "The folder for the database (default: ~/.local/share/heraldo)", &data},
          {"--bind", "The address to listen on (default: every one)", &bind},
          {"--port", "The port to listen on (default: 8080; 0 picks a free one)", &port},
          {"--public-url", "The address that phones use, if it is not this machine's own", &public_url},
          {"--pages", "Serve the pages from this folder, while working on them", &pages}};
}

Exit serve(const ServeOptions& options, const std::function<void(Services&)>& on_ready) {
  Value(Json(options.port), "--port").integer(0, 65535);
  prepare_process();

  Server server(options);
  server.open();
  std::cout << banner(server.services(), options.bind, server.port()) << std::flush;
  if (on_ready) on_ready(server.services());
  server.run();
  return Exit::done;
}

Subcommand serve_command() {
  const auto options = std::make_shared<ServeOptions>();
  return {"serve", "Start the server. HERALDO_REFEREE_KEY sets the referee's key",
          "heraldo serve --port 8080", options->arguments(), [options] { return serve(*options); }};
}

}  // namespace heraldo::app
