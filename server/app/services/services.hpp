#pragma once

#include "app/http/pages.hpp"
#include "app/services/addresses.hpp"
#include "app/services/backups.hpp"
#include "app/services/process.hpp"
#include "app/services/spare/spares.hpp"
#include "app/services/throttle.hpp"
#include "host/records/access_keys.hpp"
#include "net/loop.hpp"
#include "protocol/limits.hpp"

namespace heraldo::app {

// What the routes and the sockets work with.
struct Services {
  net::Loop& loop;
  Process& process;
  host::Host& host;
  host::AccessKeys& access_keys;
  Addresses& addresses;
  Pages& pages;
  Backups& backups;
  Spares& spares;
  std::filesystem::path data_folder;
  std::uint64_t sockets_opened = 0;

  // By seat.
  Throttle player_messages{protocol::player_messages_per_second, protocol::player_burst};
  Throttle wrong_prop_codes{0.2, 10};
  // Kibibytes read from sockets, a message being at least one. Past this even refusing them costs too much.
  Throttle socket_input{500, 5000};
  // By address, which a whole game may share: so only wrong codes count.
  Throttle wrong_login_codes{0.5, 20};
  Throttle login_queue{200, 1};
};

}  // namespace heraldo::app
