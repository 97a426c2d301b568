#include "app/services/doctor.hpp"

#include <fstream>

#include "app/services/addresses.hpp"
#include "app/services/data_folder.hpp"
#include "app/services/scratch_folder.hpp"
#include "app/services/stored_games.hpp"
#include "core/text.hpp"
#include "db/backup.hpp"
#include "db/write_ahead_log.hpp"
#include "host/records/secrets.hpp"
#include "net/server.hpp"

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

bool is_being_served(const fs::path& folder) {
  try {
    return fs::exists(lock_in(folder)) && !FileLock(lock_in(folder)).is_held();
  } catch (const std::system_error&) {
    return false;
  }
}

Finding examine_port(const ServerPlace& place) {
  const MessageValues values{{"port", std::to_string(place.port)}};
  if (place.is_this_process) return {Examined::port, Grade::ok, "listening", values};
  try {
    net::Loop loop;
    const net::Server trial(loop, place.bind, place.port);
  } catch (const std::runtime_error& error) {
    if (is_being_served(place.folder)) return {Examined::port, Grade::ok, "port_served", values};
    return {Examined::port, Grade::fault, "port_taken", values, error.what()};
  }
  return {Examined::port, Grade::ok, "port_free", values};
}

Finding examine_addresses(const ServerPlace& place) {
  if (!place.public_url.empty()) {
    return {Examined::address, Grade::ok, "given_address", {{"url", tidy_url(place.public_url)}}};
  }
  if (is_in_container()) return {Examined::address, Grade::warning, "container"};
  if (is_loopback(place.bind)) {
    return {Examined::address, Grade::warning, "loopback", {{"address", place.bind}}};
  }
  const std::vector<Interface> interfaces = likeliest_first(network_interfaces());
  if (interfaces.empty()) return {Examined::address, Grade::warning, "no_network"};
  std::vector<std::string> listed;
  listed.reserve(interfaces.size());
  for (const Interface& each : interfaces) listed.push_back(each.address + " (" + each.name + ")");
  const MessageValues values{{"addresses", join(listed, ", ")}};
  if (interfaces.front().kind == InterfaceKind::tunnel ||
      interfaces.front().address.starts_with("169.254.")) {
    return {Examined::address, Grade::warning, "no_router", values};
  }
  return {Examined::address, Grade::ok, "addresses", values};
}

Finding examine_disk(const fs::path& folder) {
  constexpr std::uintmax_t megabyte = 1'000'000;
  fs::path nearest = folder;
  std::error_code failure;
  while (!fs::exists(nearest, failure) && nearest != nearest.root_path()) nearest = nearest.parent_path();
  const fs::path trial = nearest / (".heraldo-" + host::new_id(8));
  const bool writable = static_cast<bool>(std::ofstream(trial) << std::string(65536, '.') << std::flush);
  fs::remove(trial, failure);
  if (!writable) return {Examined::disk, Grade::fault, "unwritable", {{"folder", nearest.string()}}};
  const std::uintmax_t room = fs::space(nearest, failure).available / megabyte;
  const MessageValues values{{"megabytes", std::to_string(room)}, {"folder", folder.string()}};
  if (room < 200) return {Examined::disk, room < 10 ? Grade::fault : Grade::warning, "little_room", values};
  return {Examined::disk, Grade::ok, "room", values};
}

// On a copy, since opening a database may migrate it.
Finding examine_games(const fs::path& database) {
  const ScratchFolder scratch(fs::temp_directory_path());
  db::copy_database(database, scratch.file("copy.db"));
  db::Store store(scratch.file("copy.db"));
  const std::vector<StoredGame> games = tried_games(store);
  std::vector<std::string> names;
  std::vector<std::string> causes;
  for (const StoredGame& game : games) {
    if (!game.damage) continue;
    names.push_back(game.name);
    causes.push_back(*game.damage);
  }
  if (names.empty())
    return {Examined::database, Grade::ok, "sound", {{"games", std::to_string(games.size())}}};
  return {
      Examined::database, Grade::fault, "damaged_games", {{"names", join(names, ", ")}}, join(causes, "; ")};
}

Finding examine_database(const ServerPlace& place) {
  const fs::path database = database_in(place.folder);
  const MessageValues file{{"file", database.string()}};
  const auto fault = [&](const char* code, const std::exception& error) {
    return Finding{Examined::database, Grade::fault, code, file, database.string() + ": " + error.what()};
  };
  std::error_code failure;
  if (!fs::exists(database, failure) && !db::has_write_ahead_log(database)) {
    return {Examined::database, Grade::ok, "no_database", file};
  }
  try {
    // It reads the file by itself, and closing that would drop the server's locks.
    if (!place.is_this_process) db::demand_matching_log(database);
    if (const std::int64_t missing = db::entries_missing_from(database); missing > 0) {
      const MessageValues count{{"count", std::to_string(missing)}};
      return {Examined::database, Grade::fault, "missing_entries", count, missing_entries_text(missing)};
    }
    db::inspect_database(database);
    return examine_games(database);
  } catch (const db::UnfitDatabase& error) {
    return fault("unfit_database", error);
  } catch (const db::StorageError& error) {
    return fault("unchecked_database", error);
  } catch (const fs::filesystem_error& error) {
    return fault("unchecked_database", error);
  }
}

}  // namespace

std::string Finding::title(const Language& language) const {
  return language.say("doctor.subject." + name_of(subject));
}

std::string Finding::fact(const Language& language) const {
  return language.say("doctor.fact." + code, values);
}

std::string Finding::remedy(const Language& language) const {
  return english().messages().contains("doctor.remedy." + code) ? language.say("doctor.remedy." + code) : "";
}

std::string Finding::remedy_in_terminal() const {
  const bool differs = english().messages().contains("doctor.terminal." + code);
  return differs ? english().say("doctor.terminal." + code) : remedy(english());
}

std::vector<Finding> examine_server(const ServerPlace& place) {
  return {examine_port(place), examine_addresses(place), examine_disk(place.folder), examine_database(place)};
}

}  // namespace heraldo::app
