#include "app/services/data_folder.hpp"

#include <fstream>

#include "app/services/backup_files.hpp"
#include "app/services/scratch_folder.hpp"
#include "db/move_file.hpp"
#include "db/write_ahead_log.hpp"

namespace heraldo::app {

UnusableDatabase::UnusableDatabase(const std::filesystem::path& database, const db::StorageError& cause)
    : BadInput("cannot use the database " + database.string() + ": " + cause.what()) {
  if (const auto* unfit = dynamic_cast<const db::UnfitDatabase*>(&cause)) flaw = unfit->flaw;
}

std::filesystem::path data_folder_path(const std::string& given) {
  return std::filesystem::absolute(given.empty() ? default_data_folder() : std::filesystem::path(given));
}

std::filesystem::path database_in(const std::filesystem::path& folder) {
  return folder / "heraldo.db";
}

std::filesystem::path existing_database_in(const std::filesystem::path& folder) {
  std::filesystem::path database = database_in(folder);
  if (!std::filesystem::exists(database)) {
    throw BadInput("there is no database in " + folder.string() + ": name the server's folder with --data");
  }
  try {
    db::demand_matching_log(database);
  } catch (const db::StorageError& error) {
    throw UnusableDatabase(database, error);
  }
  return database;
}

std::vector<std::filesystem::path> database_files_in(const std::filesystem::path& folder) {
  const std::string database = database_in(folder).string();
  return {database, database + "-wal", database + "-shm", db::EntryCountFile::beside(database)};
}

std::filesystem::path lock_in(const std::filesystem::path& folder) {
  return folder / "lock";
}

void note_address(const std::filesystem::path& folder, const std::string& url) {
  // A full disk is no reason not to start.
  std::ofstream(folder / "address", std::ios::binary) << url << '\n';
  give_to_owner_of_its_folder(folder / "address");
}

std::string last_address(const std::filesystem::path& folder) {
  std::string url;
  std::getline(std::ifstream(folder / "address", std::ios::binary), url);
  return url;
}

std::string missing_entries_text(std::int64_t count) {
  return "Saved entries are missing (" + std::to_string(count) +
         "): heraldo.db-wal was cut, damaged or removed, or heraldo.db is an older copy";
}

std::unique_ptr<FileLock> claim_folder(const std::filesystem::path& folder) {
  std::unique_ptr<FileLock> lock;
  try {
    std::filesystem::create_directories(folder);
    lock = std::make_unique<FileLock>(lock_in(folder));
  } catch (const std::system_error& error) {
    throw UnwritableFolder("cannot write to the data folder " + folder.string() + ": " +
                           error.code().message());
  }
  if (!lock->is_held())
    throw FolderInUse("another Heraldo is already using the data folder " + folder.string());
  give_to_owner_of_its_folder(lock_in(folder));
  ScratchFolder::remove_leftovers(folder);
  return lock;
}

std::unique_ptr<db::Store> open_database(const std::filesystem::path& folder) {
  try {
    auto store = std::make_unique<db::Store>(database_in(folder));
    store->keep_entry_counts();
    for (const auto& file : database_files_in(folder)) give_to_owner_of_its_folder(file);
    return store;
  } catch (const db::StorageError& error) {
    throw UnusableDatabase(database_in(folder), error);
  }
}

std::filesystem::path make_folder_to_set_aside(const std::filesystem::path& folder) {
  const std::string name = "replaced-" + file_stamp();
  std::filesystem::path made = folder / name;
  for (int count = 2; !std::filesystem::create_directory(made); ++count) {
    made = folder / (name + "-" + std::to_string(count));
  }
  give_to_owner_of_its_folder(made);
  return made;
}

void move_database(const std::filesystem::path& from_folder, const std::filesystem::path& to_folder) {
  for (const std::filesystem::path& file : database_files_in(from_folder)) {
    if (std::filesystem::exists(file)) db::move_file(file, to_folder / file.filename());
  }
}

}  // namespace heraldo::app
