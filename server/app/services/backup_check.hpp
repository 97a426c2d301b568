#pragma once

#include <filesystem>

namespace heraldo::app {

// Throws Misfit, with the cause as its `obstacle`, unless a server can safely start on the file. A game in it
// may still be damaged. It writes nothing, and may run on any thread.
void check_backup(const std::filesystem::path& file);

}  // namespace heraldo::app
