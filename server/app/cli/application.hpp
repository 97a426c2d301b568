#pragma once

#include "app/cli/serve.hpp"
#include "app/http/handler.hpp"
#include "host/repeating_thread.hpp"

namespace heraldo::app {

// All of a server that rests on its database. It is made anew when the database is replaced.
class Application {
 public:
  // Throws BadInput if the database cannot be used.
  Application(const ServeOptions& options, const std::filesystem::path& folder, net::Loop& loop,
              Process& process);

  Services& services() { return services_; }
  net::HttpHandler& handler() { return handler_; }

 private:
  void pump();
  void each_second();
  void keep_machine_awake();

  net::Loop& loop_;
  std::unique_ptr<db::Store> store_;
  host::Host host_;
  // A suspension stops this thread too, and a slow disk or a long load does not: that is how the clock tells
  // the two apart.
  host::RepeatingThread clock_reader_;
  host::AccessKeys access_keys_;
  Pages pages_;
  Addresses addresses_;
  Backups backups_;
  Spares spares_;
  Services services_;
  Handler handler_;
  std::optional<host::Uptime> alarm_;
  std::optional<SleepInhibitor> sleep_inhibitor_;
  bool warned_of_sleep_ = false;
};

}  // namespace heraldo::app
