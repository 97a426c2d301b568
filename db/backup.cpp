#include "db/backup.hpp"

#include <array>
#include <fstream>

#include "db/data_loss.hpp"
#include "db/migrations.hpp"
#include "db/move_file.hpp"
#include "db/write_ahead_log.hpp"

namespace heraldo::db {
namespace {

// VACUUM INTO does not sync the last that it writes, but a commit syncs the whole file, and EXTRA its folder
// too.
void sync_to_disk(const std::filesystem::path& file) {
  Connection connection(file, Connection::Mode::existing);
  const std::int64_t format = connection.number("PRAGMA user_version");
  connection.run_script("PRAGMA synchronous = EXTRA; PRAGMA user_version = " + std::to_string(format));
}

// The server keeps this record up to date too, which dates the first release's backups to a few seconds.
void date_backup(const std::filesystem::path& file, std::int64_t date) {
  Connection(file, Connection::Mode::existing)
      .run("INSERT OR REPLACE INTO records VALUES (0, 'server', 'last_seen', ?)", date);
}

// SQLite calls a short file malformed, and fills a short last page with zeros.
bool is_cut_short(const std::filesystem::path& file) {
  std::array<char, 32> header{};
  std::ifstream(file, std::ios::binary).read(header.data(), header.size());
  if (!std::string_view(header.data(), header.size()).starts_with("SQLite format 3")) return false;
  const auto number = [&](std::size_t start, std::size_t end) {
    std::uintmax_t value = 0;
    for (std::size_t at = start; at < end; ++at)
      value = value * 256 + static_cast<unsigned char>(header.at(at));
    return value;
  };
  const std::uintmax_t page_size = number(16, 18);
  const std::uintmax_t pages = number(28, 32);
  return std::filesystem::file_size(file) < page_size * pages;
}

}  // namespace

void copy_database(const std::filesystem::path& from, const std::filesystem::path& to,
                   std::optional<std::int64_t> date) {
  const std::filesystem::path unfinished = to.string() + ".part";
  std::error_code failure;
  std::filesystem::remove(unfinished, failure);
  try {
    Connection(from, Connection::Mode::existing).vacuum_into(unfinished);
    if (date) date_backup(unfinished, *date);
    sync_to_disk(unfinished);
    move_file(unfinished, to);
    sync_to_disk(to);
  } catch (const std::filesystem::filesystem_error& error) {
    std::filesystem::remove(unfinished, failure);
    throw StorageError(error.code().message());
  } catch (const StorageError&) {
    std::filesystem::remove(unfinished, failure);
    throw;
  }
}

std::int64_t entries_missing_from(const std::filesystem::path& file) {
  const EntryCounts counts = EntryCountFile::read(file);
  Connection connection(file, Connection::Mode::existing);
  if (is_unopened_backup(connection)) return 0;
  const auto noted = check_format(connection) > 0 ? read_data_loss(connection) : std::nullopt;
  return count_missing_entries(connection, counts) + (noted ? noted->missing_entries : 0);
}

void inspect_database(const std::filesystem::path& file) {
  Connection connection(file, Connection::Mode::existing);
  if (check_format(connection) == 0) throw UnfitDatabase(Flaw::empty, "it is empty");
  Rows faults = connection.query("PRAGMA integrity_check(1)");
  if (faults.next() && faults.text(0) != "ok") {
    throw UnfitDatabase(Flaw::damaged, "it is damaged: " + std::string(faults.text(0)));
  }
}

void inspect_backup(const std::filesystem::path& file) {
  demand_matching_log(file);
  if (!has_write_ahead_log(file) && is_cut_short(file))
    throw UnfitDatabase(Flaw::cut_short, "it is cut short");
  // First, since checking or copying a database runs the expressions in its schema.
  if (Connection connection(file, Connection::Mode::existing); !has_own_schema(connection)) {
    throw UnfitDatabase(Flaw::altered, "it has tables, views or triggers that are not Heraldo's");
  }
  inspect_database(file);
}

}  // namespace heraldo::db
