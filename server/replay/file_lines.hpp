#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <optional>

#include "core/encoding.hpp"
#include "protocol/limits.hpp"

namespace heraldo::replay {

inline constexpr std::size_t longest_line = 16 * protocol::mebibyte;

// Where a line begins.
struct FilePlace {
  std::uint64_t offset = 0;
  std::size_t line = 1;
};

struct FileLine {
  std::string text;  // in UTF-8, without the spaces around it
  FilePlace place;
};

// The lines of a file that are not blank, one at a time. Copies share the file, and each keeps its own place.
class FileLines {
 public:
  // The stream must be binary, and able to seek.
  explicit FileLines(std::shared_ptr<std::istream> file);

  // A copy that starts elsewhere.
  FileLines from(FilePlace place) const;
  // A copy for which the file ends after so many bytes.
  FileLines within(std::uint64_t bytes) const;

  // A line of more than `longest_line` comes in parts, the first of which is too long as well. Throws
  // BadInput if the file cannot be read.
  std::optional<FileLine> next();

 private:
  std::string_view unread() const { return std::string_view(buffer_).substr(taken_); }
  // Whether so many bytes can be had.
  bool fill(std::size_t bytes);
  // The unit that begins so many bytes ahead.
  std::optional<char16_t> peek(std::size_t ahead);
  std::size_t line_length();
  void skip(std::size_t bytes);
  void skip_line_end();

  std::shared_ptr<std::istream> file_;
  Encoding encoding_;
  std::uint64_t end_ = UINT64_MAX;
  FilePlace place_;  // of the first unread byte
  std::string buffer_;
  std::size_t taken_ = 0;
};

}  // namespace heraldo::replay
