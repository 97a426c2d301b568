#include "db/write_ahead_log.hpp"

#include <array>
#include <fstream>

#include "db/sqlite.hpp"

namespace heraldo::db {
namespace {

std::filesystem::path log_beside(const std::filesystem::path& database) {
  return database.string() + "-wal";
}

}  // namespace

bool has_write_ahead_log(const std::filesystem::path& database) {
  std::error_code absent;
  return std::filesystem::file_size(log_beside(database), absent) > 0 && !absent;
}

void demand_matching_log(const std::filesystem::path& database) {
  if (!has_write_ahead_log(database)) return;
  const std::string log = log_beside(database).filename().string();
  const std::string remedy = ". Nothing was changed: `heraldo restore --replace BACKUP` sets both aside";
  std::array<char, 100> header{};
  std::error_code absent;
  if (std::filesystem::file_size(database, absent) < header.size() || absent) {
    throw UnfitDatabase(Flaw::empty,
                        "it is empty or missing, although " + log + " holds changes to it" + remedy);
  }
  // In SQLite's header this byte is 2 for a database that keeps such a log, and 1 for any other.
  constexpr std::size_t write_version = 18;
  std::ifstream(database, std::ios::binary).read(header.data(), header.size());
  if (header[write_version] == 1) {
    throw UnfitDatabase(Flaw::damaged,
                        "it is a backup, and " + log + " belongs to the database that it replaced" + remedy);
  }
}

}  // namespace heraldo::db
