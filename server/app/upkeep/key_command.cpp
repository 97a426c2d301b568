#include <iostream>

#include "app/data_folder.hpp"
#include "app/upkeep/commands.hpp"
#include "host/keyring.hpp"

namespace heraldo::app {
namespace {

struct KeyOptions {
  std::string data;
  bool replace = false;
};

Exit show_key(const KeyOptions& options) {
  const std::filesystem::path folder = data_folder_path(options.data);
  const std::filesystem::path database = existing_database_in(folder);
  // A running server would go on taking the old key.
  const auto lock = options.replace ? claim_folder(folder) : nullptr;
  db::Store store(database);
  std::cout << host::kept_referee_key(store, options.replace) << '\n';
  std::cerr << "Type it at the server's /referee page. HERALDO_REFEREE_KEY, if set, is used instead.\n";
  return Exit::done;
}

}  // namespace

Subcommand key_command() {
  const auto options = std::make_shared<KeyOptions>();
  return {"key",
          "Print the referee's key, or replace it",
          "heraldo key --replace",
          {data_argument(options->data),
           {"--replace", "Make a new key, so that the old one stops working; stop the server first",
            &options->replace}},
          [options] { return show_key(*options); }};
}

}  // namespace heraldo::app
