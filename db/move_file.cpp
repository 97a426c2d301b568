#include "db/move_file.hpp"

#include <thread>

namespace heraldo::db {

void move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  constexpr int most_waits = 40;
  for (int waits = 0; waits < most_waits; ++waits) {
    std::error_code failure;
    std::filesystem::rename(from, to, failure);
    if (!failure) return;
    // MinGW's library tells of a file in use as one of these.
    if (failure != std::errc::permission_denied && failure != std::errc::io_error) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  std::filesystem::rename(from, to);
}

}  // namespace heraldo::db
