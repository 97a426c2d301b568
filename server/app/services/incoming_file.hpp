#pragma once

#include <functional>
#include <optional>

#include "app/services/scratch_folder.hpp"

namespace heraldo::app {

// A file that arrives a piece at a time, in a scratch folder that goes with it.
class IncomingFile {
 public:
  // Throws if a file is not of the kind wanted. It is given the file once, when its first 16 MiB are there.
  using CheckStart = std::function<void(const std::filesystem::path&)>;

  IncomingFile(std::filesystem::path parent, CheckStart check_start)
      : parent_(std::move(parent)), check_start_(std::move(check_start)) {}

  // Throws what the check throws, or StorageError. It leaves room for two copies on the disk.
  void add(std::string_view piece);
  // Makes the file if nothing has come. Throws StorageError.
  std::filesystem::path path();
  void remove() { scratch_.reset(); }

 private:
  std::filesystem::path parent_;
  CheckStart check_start_;
  std::optional<ScratchFolder> scratch_;
  std::uint64_t size_ = 0;
};

}  // namespace heraldo::app
