#pragma once

#include <filesystem>

namespace heraldo::app {

// A new folder for files in the making, which goes with all that it holds. Close them first: Windows cannot
// delete an open file.
class ScratchFolder {
 public:
  // Throws std::filesystem::filesystem_error.
  explicit ScratchFolder(const std::filesystem::path& parent);
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path file(const char* name) const { return path_ / name; }

  // Those of a process that was killed. Only for whoever has the parent to itself.
  static void remove_leftovers(const std::filesystem::path& parent);

 private:
  std::filesystem::path path_;
};

}  // namespace heraldo::app
