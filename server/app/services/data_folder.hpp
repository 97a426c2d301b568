#pragma once

#include "app/platform/platform.hpp"
#include "core/bad_input.hpp"
#include "db/store.hpp"

namespace heraldo::app {

struct FolderInUse : BadInput {
  using BadInput::BadInput;
};

struct UnwritableFolder : BadInput {
  using BadInput::BadInput;
};

struct UnusableDatabase : BadInput {
  UnusableDatabase(const std::filesystem::path& database, const db::StorageError& cause);
  std::optional<db::Flaw> flaw;  // none if the file may be sound, and the disk at fault
};

// The folder given with --data, or else the platform's usual one.
std::filesystem::path data_folder_path(const std::string& given);
std::filesystem::path database_in(const std::filesystem::path& folder);
// Throws BadInput if there is none, or opening it would harm what a crash left.
std::filesystem::path existing_database_in(const std::filesystem::path& folder);
// The database and whatever may lie beside it, which mean nothing without each other.
std::vector<std::filesystem::path> database_files_in(const std::filesystem::path& folder);
std::filesystem::path lock_in(const std::filesystem::path& folder);

// Where a browser on this machine finds the folder's server, for `heraldo open`. It stays when the server
// goes.
void note_address(const std::filesystem::path& folder, const std::string& url);
// Empty if none was noted.
std::string last_address(const std::filesystem::path& folder);

// In a folder that has been claimed. Throws UnusableDatabase.
std::unique_ptr<db::Store> open_database(const std::filesystem::path& folder);

// A new one in the data folder, such as "replaced-2026-05-09-113000".
std::filesystem::path make_folder_to_set_aside(const std::filesystem::path& folder);
// With its write-ahead log, which would otherwise be applied to the database that takes its place.
void move_database(const std::filesystem::path& from_folder, const std::filesystem::path& to_folder);

// What the start and `doctor` say.
std::string missing_entries_text(std::int64_t count);

// Makes the folder if need be, and keeps any other Heraldo out of it. Throws FolderInUse or UnwritableFolder.
std::unique_ptr<FileLock> claim_folder(const std::filesystem::path& folder);

}  // namespace heraldo::app
