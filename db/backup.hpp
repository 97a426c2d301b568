#pragma once

#include <filesystem>

// Each opens a connection of its own, so it may run on any thread or beside a live server. A failure is a
// StorageError.

namespace heraldo::db {

// One whole file, which appears under its name only once it is on disk. Copying the main file of a live
// database instead would silently lose whatever is still in its write-ahead log.
void copy_database(const std::filesystem::path& from, const std::filesystem::path& to);

// Reads every page, and throws unless it is a sound Heraldo database that this version can open.
void inspect_database(const std::filesystem::path& file);

}  // namespace heraldo::db
