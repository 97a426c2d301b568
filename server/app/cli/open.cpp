#include <charconv>
#include <limits>
#include <thread>

#include "app/cli/serve.hpp"
#include "app/cli/window.hpp"
#include "app/services/backups.hpp"
#include "app/services/data_folder.hpp"
#include "app/services/tickets.hpp"
#include "net/client.hpp"

// What a double click does: it starts the server, or finds the one that runs, and opens its desk.

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

constexpr int port_not_given = std::numeric_limits<int>::min();
constexpr int highest_port = 65535;

// Only this folder's server takes its tickets. Another program may have the address of one that has gone.
bool serves_folder(const std::string& address, const fs::path& folder) {
  const std::string ticket = issue_ticket(folder);
  bool accepted = false;
  try {
    accepted = net::Client(address).request("/api/login", "", Json{{"key", ticket}}.dump()).status == 200;
  } catch (const std::exception&) {
    // No address yet, or nobody at it.
  }
  const bool unused = redeem_ticket(folder, ticket);
  return accepted && !unused;
}

// Whoever has the folder may still be starting, or stopping. None once the folder is free.
std::optional<std::string> running_server(const fs::path& folder) {
  const auto deadline = uptime() + std::chrono::seconds(30);
  for (int tries = 1;; ++tries) {
    try {
      claim_folder(folder);
      return std::nullopt;
    } catch (const FolderInUse&) {
      if (uptime() > deadline) throw;
    }
    if (std::string address = last_address(folder); serves_folder(address, folder)) return address;
    if (tries == 1) window::say("window.waiting");
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
  }
}

// Says what to type if there is no browser.
bool open_browser(const std::string& address, const fs::path& folder) {
  const std::string link = address + "/referee#key=" + issue_ticket(folder);
  if (open_on_desktop(link)) return true;
  window::say("window.no_browser");
  window::show(link);
  return false;
}

void welcome(Services& services) {
  window::say("window.running");
  services.loop.work(
      "browser", [address = services.addresses.local_url(), folder = services.data_folder]() -> net::Task {
        open_browser(address, folder);
        return [] {};
      });
}

// Printed codes hold the port, so it never changes unasked.
int port_to_keep(const fs::path& folder) {
  const int usual = ServeOptions().port;
  const std::string address = last_address(folder);
  int last = usual;
  std::from_chars(address.data() + (address.rfind(':') + 1), address.data() + address.size(), last);
  if (last == usual || last < 1 || last > highest_port) return usual;
  const MessageValues ports{{"last", std::to_string(last)}, {"usual", std::to_string(usual)}};
  return window::say_and_ask("window.other_port_before", ports) ? usual : last;
}

class Launcher {
 public:
  explicit Launcher(ServeOptions options)
      : options_(std::move(options)), folder_(data_folder_path(options_.data)) {}

  Exit run() {
    try {
      for (;;) {
        if (const auto address = running_server(folder_)) return join(*address);
        if (const auto exit = start()) return *exit;
      }
    } catch (const FolderInUse& error) {
      say_why("window.busy", error);
    } catch (const UnwritableFolder& error) {
      say_why("window.unwritable", error);
    } catch (const std::exception& error) {
      say_why("window.failed", error);
    }
    window::hold();
    return Exit::bad_input;
  }

 private:
  Exit join(const std::string& address) const {
    window::say("window.running_elsewhere");
    if (!open_browser(address, folder_)) window::hold();
    return Exit::done;
  }

  // None if it is worth another try.
  std::optional<Exit> start() {
    if (options_.port == port_not_given) options_.port = port_to_keep(folder_);
    try {
      return serve(options_, welcome);
    } catch (const FolderInUse&) {
      // By the other half of a double double click.
    } catch (const net::PortTaken&) {
      if (!move_to_next_port()) return Exit::bad_input;
    } catch (const UnusableDatabase& error) {
      if (!start_empty(error)) return Exit::bad_input;
    }
    return std::nullopt;
  }

  bool move_to_next_port() {
    if (!any_port_will_do_) {
      window::say("window.port_taken", {{"port", std::to_string(options_.port)}});
      any_port_will_do_ = window::say_and_ask("window.offer_port");
    }
    options_.port = options_.port < highest_port ? options_.port + 1 : ServeOptions().port;
    return any_port_will_do_;
  }

  bool start_empty(const UnusableDatabase& error) const {
    // A sound database on a full disk must stay where it is.
    if (!error.flaw) throw UnwritableFolder(error.what());
    if (error.flaw == db::Flaw::newer) {
      say_why("window.newer", error);
    } else {
      say_why("window.damaged", error);
    }
    if (!window::say_and_ask("window.offer_empty")) return false;
    const auto lock = claim_folder(folder_);
    const fs::path aside = make_folder_to_set_aside(folder_);
    move_database(folder_, aside);
    window::say("window.set_aside");
    window::show(aside.string());
    return true;
  }

  void say_why(const std::string& key, const std::exception& error) const {
    window::show(error.what());
    window::say(key, {{"folder", folder_.string()}, {"backups", Backups::usual_folder(folder_).string()}});
  }

  ServeOptions options_;
  fs::path folder_;
  bool any_port_will_do_ = false;
};

}  // namespace

Subcommand open_subcommand() {
  const auto options = std::make_shared<ServeOptions>(ServeOptions{.port = port_not_given});
  const auto run = [options] {
    ServeOptions given = *options;
    if (given.port == port_not_given) given.port = 0;
    given.check();
    keep_new_files_private();
    return Launcher(*options).run();
  };
  return {"open", "Start the server, unless it runs already, and open the referee's desk in the browser",
          "heraldo open", options->place_arguments(), run};
}

}  // namespace heraldo::app
