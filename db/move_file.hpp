#pragma once

#include <filesystem>

namespace heraldo::db {

// Renames it, over any file of the new name. Windows refuses while a program has either open, as a virus
// scanner does with one that was just closed, so this waits a little. Throws
// std::filesystem::filesystem_error.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace heraldo::db
