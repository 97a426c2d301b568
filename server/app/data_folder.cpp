#include "app/data_folder.hpp"

#include "core/bad_input.hpp"

namespace heraldo::app {

Argument data_argument(std::string& given) {
  return {"--data", "The data folder (default: " + default_data_folder().string() + ")", &given};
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
  return database;
}

std::filesystem::path lock_in(const std::filesystem::path& folder) {
  return folder / "lock";
}

std::unique_ptr<FileLock> claim_folder(const std::filesystem::path& folder) {
  std::unique_ptr<FileLock> lock;
  try {
    std::filesystem::create_directories(folder);
    lock = std::make_unique<FileLock>(lock_in(folder));
  } catch (const std::system_error& error) {
    throw BadInput("cannot write to the data folder " + folder.string() + ": " + error.code().message());
  }
  if (!lock->is_held()) throw BadInput("another Heraldo is already using the data folder " + folder.string());
  return lock;
}

DataFolder::DataFolder(const std::filesystem::path& folder) : path_(folder), lock_(claim_folder(folder)) {
  try {
    store_ = std::make_unique<db::Store>(database_in(folder));
  } catch (const db::StorageError& error) {
    throw BadInput("cannot use the database " + database_in(folder).string() + ": " + error.what());
  }
}

}  // namespace heraldo::app
