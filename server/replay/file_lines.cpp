#include "replay/file_lines.hpp"

#include <utility>

#include "core/bad_input.hpp"

namespace heraldo::replay {
namespace {

constexpr std::size_t file_block = 16 * protocol::kibibyte;

}  // namespace

FileLines::FileLines(std::shared_ptr<std::istream> file) : file_(std::move(file)) {
  fill(1);
  encoding_ = Encoding::of(unread());
  skip(encoding_.mark_size);
  buffer_.clear();
  taken_ = 0;
}

FileLines FileLines::from(FilePlace place) const {
  FileLines lines = *this;
  lines.place_ = place;
  lines.taken_ = lines.buffer_.size();
  return lines;
}

FileLines FileLines::within(std::uint64_t bytes) const {
  FileLines lines = from(place_);
  lines.end_ = bytes;
  return lines;
}

std::optional<FileLine> FileLines::next() {
  while (peek(0)) {
    const std::size_t length = line_length();
    FileLine line{encoding_.to_utf8(unread().substr(0, length)), place_};
    skip(length);
    skip_line_end();
    line.text.erase(0, line.text.find_first_not_of(" \t"));
    if (line.text.empty()) continue;
    line.text.resize(line.text.find_last_not_of(" \t") + 1);
    return line;
  }
  return std::nullopt;
}

bool FileLines::fill(std::size_t bytes) {
  if (unread().size() >= bytes) return true;
  buffer_.erase(0, std::exchange(taken_, 0));
  const std::size_t held = buffer_.size();
  if (place_.offset + held >= end_) return false;
  buffer_.resize(held + file_block);
  file_->clear();
  file_->seekg(static_cast<std::streamoff>(place_.offset + held));
  file_->read(buffer_.data() + held, file_block);
  if (file_->fail() && !file_->eof()) throw BadInput("it cannot be read");
  buffer_.resize(held + static_cast<std::size_t>(file_->gcount()));
  return buffer_.size() >= bytes;
}

std::optional<char16_t> FileLines::peek(std::size_t ahead) {
  if (!fill(ahead + encoding_.unit_size())) return std::nullopt;
  return encoding_.unit_at(unread(), ahead);
}

std::size_t FileLines::line_length() {
  const std::size_t unit_size = encoding_.unit_size();
  std::size_t length = 0;
  while (length <= longest_line * unit_size && fill(length + unit_size)) {
    for (const std::string_view bytes = unread(); length + unit_size <= bytes.size(); length += unit_size) {
      const char16_t unit = encoding_.unit_at(bytes, length);
      if (unit == u'\n' || unit == u'\r') return length;
    }
  }
  return length;
}

void FileLines::skip(std::size_t bytes) {
  taken_ += bytes;
  place_.offset += bytes;
}

void FileLines::skip_line_end() {
  const std::uint64_t before = place_.offset;
  for (const char16_t unit : {u'\r', u'\n'}) {
    if (peek(0) == unit) skip(encoding_.unit_size());
  }
  if (place_.offset > before) ++place_.line;
}

}  // namespace heraldo::replay
