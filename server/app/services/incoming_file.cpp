#include "app/services/incoming_file.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <utility>

#include "db/sqlite.hpp"
#include "protocol/limits.hpp"

namespace heraldo::app {
namespace {

constexpr std::uint64_t start_of_a_file = 16 * protocol::mebibyte;

}  // namespace

void IncomingFile::add(std::string_view piece) {
  const std::filesystem::path file = path();
  size_ += piece.size();
  // It is yet to be copied, and the games that are being played need the disk too.
  std::error_code unknown;
  if (std::filesystem::space(parent_, unknown).available < 2 * size_) {
    throw db::StorageError("the disk has too little room for that file");
  }
  if (!(std::ofstream(file, std::ios::binary | std::ios::app) << piece << std::flush)) {
    throw db::StorageError(std::string("that file cannot be stored: ") + std::strerror(errno));
  }
  if (check_start_ && size_ >= start_of_a_file) std::exchange(check_start_, {})(file);
}

std::filesystem::path IncomingFile::path() {
  if (scratch_) return scratch_->file("incoming");
  try {
    std::filesystem::path file = scratch_.emplace(parent_).file("incoming");
    std::ofstream(file, std::ios::binary).flush();
    return file;
  } catch (const std::filesystem::filesystem_error& error) {
    throw db::StorageError("that file cannot be stored: " + error.code().message());
  }
}

}  // namespace heraldo::app
