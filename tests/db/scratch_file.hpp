#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace heraldo::db {

// The path for a database, in a folder that lasts as long as the test.
struct ScratchFile {
  ScratchFile() { std::filesystem::create_directory(folder); }
  ~ScratchFile() {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
  }

  std::string bytes() const {
    std::ostringstream all;
    all << std::ifstream(file, std::ios::binary).rdbuf();
    return all.str();
  }

  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("heraldo-db-" + std::to_string(std::random_device()()));
  const std::filesystem::path file = folder / "heraldo.db";
};

}  // namespace heraldo::db
