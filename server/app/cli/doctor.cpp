#include <fstream>
#include <iostream>

#include "app/cli/serve.hpp"
#include "app/cli/subcommands.hpp"
#include "app/rulesets.hpp"
#include "app/services/addresses.hpp"
#include "app/services/data_folder.hpp"
#include "db/backup.hpp"
#include "db/write_ahead_log.hpp"
#include "host/records/secrets.hpp"
#include "net/server.hpp"

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

enum class Grade { ok, warning, fault };

const char* label_of(Grade grade) {
  if (grade == Grade::ok) return "ok       ";
  return grade == Grade::warning ? "WARNING  " : "FAULT    ";
}

struct Finding {
  Grade grade;
  std::string fact;
  std::string remedy;
};

bool is_being_served(const fs::path& folder) {
  try {
    return fs::exists(lock_in(folder)) && !FileLock(lock_in(folder)).is_held();
  } catch (const std::system_error&) {
    return false;
  }
}

Finding examine_port(const ServeOptions& options, const fs::path& folder) {
  const std::string port = "port " + std::to_string(options.port);
  try {
    net::Loop loop;
    const net::Server trial(loop, options.bind, options.port);
  } catch (const std::runtime_error& error) {
    if (is_being_served(folder)) return {Grade::ok, port + " is in use, and Heraldo is running on this data"};
    return {Grade::fault, error.what(),
            "Try again with another --port or --bind, and give `serve` the same."};
  }
  return {Grade::ok, port + " is free",
          "If phones cannot connect, let that port through this machine's firewall."};
}

Finding examine_addresses(const ServeOptions& options) {
  if (!options.public_url.empty()) return {Grade::ok, "phones are sent to " + tidy_url(options.public_url)};
  if (is_in_container()) {
    return {Grade::warning, "a container cannot know the LAN address",
            "Type it on the referee's desk when asked."};
  }
  if (options.bind.starts_with("127.") || options.bind == "localhost" || options.bind == "::1") {
    return {Grade::warning, "only this machine can reach " + options.bind,
            "Leave --bind out, so that phones can."};
  }
  const std::vector<Interface> interfaces = likeliest_first(network_interfaces());
  if (interfaces.empty())
    return {Grade::warning, "this machine is on no network", "Connect it to the router."};
  std::string listed;
  for (const Interface& each : interfaces) {
    listed += (listed.empty() ? "" : ", ") + each.address + " (" + each.name + ")";
  }
  if (interfaces.front().kind == InterfaceKind::tunnel ||
      interfaces.front().address.starts_with("169.254.")) {
    return {Grade::warning, "no router has given an address: " + listed,
            "Connect to the router, with any VPN off."};
  }
  return {Grade::ok, listed, "Before printing, fix the address in the router, so that it stays the same."};
}

// Tries what a start would do, and leaves nothing behind.
Finding examine_disk(const fs::path& folder) {
  constexpr std::uintmax_t megabyte = 1'000'000;
  fs::path nearest = folder;
  std::error_code failure;
  while (!fs::exists(nearest, failure) && nearest != nearest.root_path()) nearest = nearest.parent_path();
  const fs::path trial = nearest / (".heraldo-" + host::new_id(8));
  const bool writable = static_cast<bool>(std::ofstream(trial) << std::string(65536, '.') << std::flush);
  fs::remove(trial, failure);
  if (!writable) {
    return {Grade::fault, "cannot write in " + nearest.string(),
            "Free some space or mend its permissions, or choose another folder with --data."};
  }
  const std::uintmax_t room = fs::space(nearest, failure).available / megabyte;
  const std::string fact = std::to_string(room) + " MB free for " + folder.string();
  if (room < 200)
    return {room < 10 ? Grade::fault : Grade::warning, fact, "Free some space: games and backups need it."};
  return {Grade::ok, fact};
}

// On a copy, since opening a database may migrate it.
Finding examine_games(const fs::path& copy) {
  db::Store store(copy);
  host::AwakeClock awake(uptime);
  host::LoadedGames games(store, rulesets(), awake);
  const std::vector<db::GameInfo> listed = store.games();
  std::string damage;
  for (const db::GameInfo& info : listed) {
    try {
      games.open(info.id);
      games.close(info.id);
    } catch (const host::DamagedGame& error) {
      damage += (damage.empty() ? "" : "; ") + std::string(error.what());
    }
  }
  if (damage.empty())
    return {Grade::ok, "sound, and every game loads (" + std::to_string(listed.size()) + ")"};
  return {Grade::fault, damage, "The other games work. Restore a backup, or delete that game on the desk."};
}

Finding examine_database(const fs::path& folder) {
  const fs::path database = database_in(folder);
  std::error_code failure;
  if (!fs::exists(database, failure) && !db::has_write_ahead_log(database))
    return {Grade::ok, "none yet: the first start makes " + database.string()};
  const fs::path copy = fs::temp_directory_path() / ("heraldo-doctor-" + host::new_id(8) + ".db");
  Finding finding{};
  try {
    db::demand_matching_log(database);
    if (const std::int64_t missing = db::entries_missing_from(database); missing > 0) {
      return {Grade::fault, missing_entries_text(missing),
              "Restore a backup if it has more. Or start, enter them again and dismiss the desk's notice."};
    }
    db::inspect_database(database);
    db::copy_database(database, copy);
    finding = examine_games(copy);
  } catch (const db::StorageError& error) {
    finding = {Grade::fault, database.string() + ": " + error.what(),
               "If it is from a newer Heraldo, install that. Otherwise: heraldo restore --replace BACKUP."};
  }
  fs::remove(copy, failure);
  return finding;
}

Exit examine(const ServeOptions& options) {
  options.check();
  keep_new_files_private();
  const fs::path folder = data_folder_path(options.data);
  const std::vector<std::pair<const char*, Finding>> findings{{"Port", examine_port(options, folder)},
                                                              {"Address", examine_addresses(options)},
                                                              {"Disk", examine_disk(folder)},
                                                              {"Database", examine_database(folder)}};
  Exit exit = Exit::done;
  for (const auto& [subject, finding] : findings) {
    std::cout << label_of(finding.grade) << subject << ": " << finding.fact << '\n';
    if (!finding.remedy.empty()) std::cout << "         " << finding.remedy << '\n';
    if (finding.grade == Grade::fault) exit = Exit::check_failed;
  }
  return exit;
}

}  // namespace

Subcommand doctor_subcommand() {
  const auto options = std::make_shared<ServeOptions>();
  return {"doctor", "Check the port, the addresses, the disk and the database, as `serve` would use them",
          "heraldo doctor --port 8080", options->place_arguments(), [options] { return examine(*options); }};
}

}  // namespace heraldo::app
