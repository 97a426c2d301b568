#pragma once

#include "core/json.hpp"
#include "core/messages.hpp"

// Tries what a start would do, and changes nothing. It may run on any thread.

namespace heraldo::app {

HERALDO_ENUM(Examined, port, address, disk, database)
HERALDO_ENUM(Grade, ok, warning, fault)

// Worded in `web/locales/*/server/doctor.json`.
struct Finding {
  Examined subject{};
  Grade grade{};
  std::string code;
  MessageValues values;
  std::string cause;  // the exact account of a fault, in English, if there is one

  std::string title(const Language& language) const;
  std::string fact(const Language& language) const;
  // Empty if there is nothing to do.
  std::string remedy(const Language& language) const;
  std::string remedy_in_terminal() const;
};
HERALDO_STRUCT(Finding, subject, grade, code, values, cause)

struct ServerPlace {
  std::filesystem::path folder;
  std::string bind;
  int port = 0;
  std::string public_url;
  bool is_this_process = false;  // which then holds the port, the lock and the database
};

std::vector<Finding> examine_server(const ServerPlace& place);

}  // namespace heraldo::app
