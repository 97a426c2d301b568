#include "app/services/files.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/text.hpp"

namespace heraldo::app {

std::shared_ptr<std::istream> open_file(const std::filesystem::path& path) {
  auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  // A folder opens, and fails only when it is read.
  if (file->is_open()) file->peek();
  if (file->fail()) throw BadInput(path.string() + ": cannot be read: " + std::strerror(errno));
  return file;
}

std::string read_file(const std::filesystem::path& path, std::size_t most_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 65536> block{};
  while (file) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > most_bytes) {
      throw BadInput(path.string() + ": larger than the limit of " + std::to_string(most_bytes / 1024) +
                     " KiB");
    }
  }
  if (!file.eof()) throw BadInput(path.string() + ": cannot be read: " + std::strerror(errno));
  return bytes;
}

Json read_json_file(const std::filesystem::path& path, std::size_t most_bytes) {
  const std::string text = decode_text(read_file(path, most_bytes));
  return blaming_file(path, [&] { return parse_json(text); });
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file << bytes << std::flush;
  if (!file) throw BadInput(path.string() + ": cannot be written: " + std::strerror(errno));
}

}  // namespace heraldo::app
