#include "db/move_file.hpp"

#include <future>
#include <thread>

#include <doctest/doctest.h>

#include "tests/db/scratch_file.hpp"

namespace heraldo::db {
namespace {

TEST_CASE_FIXTURE(ScratchFile, "a file is moved over another, although a scanner has it open for a moment") {
  std::ofstream(file) << "old";
  std::ofstream(folder / "incoming") << "new";
  std::ifstream scanned(folder / "incoming");
  const auto scanner = std::async(std::launch::async, [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    scanned.close();
  });
  move_file(folder / "incoming", file);
  CHECK(bytes() == "new");
  CHECK_THROWS_AS(move_file(folder / "incoming", file), std::filesystem::filesystem_error);
}

}  // namespace
}  // namespace heraldo::db
