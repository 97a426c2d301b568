#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// Each opens a connection of its own, so it may run on any thread or beside a live server. A failure is a
// StorageError.

namespace heraldo::db {

// One whole file, which appears under its name only once it is on disk. Copying the main file of a live
// database instead would silently lose whatever is still in its write-ahead log. A new backup is given its
// `date`.
void copy_database(const std::filesystem::path& from, const std::filesystem::path& to,
                   std::optional<std::int64_t> date = std::nullopt);

// Those that the next start would find gone, and those that the referee has yet to read of.
std::int64_t entries_missing_from(const std::filesystem::path& file);

// Reads every page, and throws unless it is a sound Heraldo database that this version can open.
void inspect_database(const std::filesystem::path& file);

// The same for a file that anybody may have written. Never for one that this process has open.
void inspect_backup(const std::filesystem::path& file);

}  // namespace heraldo::db
