#include "db/backup.hpp"

#include "db/migrations.hpp"

namespace heraldo::db {
namespace {

// VACUUM INTO does not sync what it writes, but a commit syncs the whole file, and EXTRA its folder too.
void sync_to_disk(const std::filesystem::path& file) {
  Connection connection(file, Connection::Mode::existing);
  const std::int64_t format = connection.number("PRAGMA user_version");
  connection.run_script("PRAGMA synchronous = EXTRA; PRAGMA user_version = " + std::to_string(format));
}

}  // namespace

void copy_database(const std::filesystem::path& from, const std::filesystem::path& to) {
  const std::filesystem::path unfinished = to.string() + ".part";
  std::error_code failure;
  std::filesystem::remove(unfinished, failure);
  try {
    Connection(from, Connection::Mode::existing).run("VACUUM INTO ?", unfinished.string());
    sync_to_disk(unfinished);
    std::filesystem::rename(unfinished, to, failure);
    if (failure) throw StorageError(failure.message());
    sync_to_disk(to);
  } catch (const StorageError&) {
    std::filesystem::remove(unfinished, failure);
    throw;
  }
}

void inspect_database(const std::filesystem::path& file) {
  Connection connection(file, Connection::Mode::existing);
  if (check_format(connection) == 0) throw StorageError("it is empty");
  Rows faults = connection.query("PRAGMA integrity_check(1)");
  if (faults.next() && faults.text(0) != "ok") {
    throw StorageError("it is damaged: " + std::string(faults.text(0)));
  }
}

}  // namespace heraldo::db
