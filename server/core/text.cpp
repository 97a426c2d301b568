#include "core/text.hpp"

#include <algorithm>
#include <array>

#include <utf8proc.h>

namespace heraldo {
namespace {

constexpr char32_t replacement = 0xFFFD;

// Windows-1252 differs from Latin-1 only in the bytes 0x80 to 0x9F.
constexpr std::u32string_view windows_1252 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

void append_utf8(std::string& out, char32_t point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
  out.append(bytes.begin(), bytes.begin() + size);
}

// Takes one character off the front; -1, and one byte, where it is not UTF-8.
int take_point(std::string_view& text) {
  utf8proc_int32_t point = -1;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &point);
  text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  return size > 0 ? point : -1;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_point(text) < 0) return false;
  }
  return true;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8U | second : second << 8U | first;
  };
  std::string out;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t point = unit_at(at);
    const bool paired =
        (point & 0xFC00U) == 0xD800 && at + 3 < bytes.size() && (unit_at(at + 2) & 0xFC00U) == 0xDC00;
    if (paired) {
      at += 2;
      point = 0x10000 + ((point & 0x3FFU) << 10U) + (unit_at(at) & 0x3FFU);
    } else if ((point & 0xF800U) == 0xD800) {
      point = replacement;
    }
    append_utf8(out, point);
  }
  return out;
}

std::string from_windows_1252(std::string_view bytes) {
  std::string out;
  for (const unsigned char byte : bytes) {
    append_utf8(out, byte >= 0x80 && byte < 0xA0 ? windows_1252[byte - 0x80] : byte);
  }
  return out;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
  // Unmarked UTF-16 gives itself away by the zero half of its first Latin letter.
  if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
    return from_utf16(bytes, bytes[0] == '\0');
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

std::size_t count_characters(std::string_view text) {
  const auto starts_one = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_one));
}

std::string shorten(std::string_view text, std::size_t longest) {
  std::string out;
  for (std::size_t taken = 0; taken < longest && !text.empty(); ++taken) {
    const int point = take_point(text);
    append_utf8(out, point < 0 ? replacement : static_cast<char32_t>(point));
  }
  return text.empty() ? out : out + "…";
}

bool is_label(std::string_view text) {
  bool visible = false;
  while (!text.empty()) {
    const int point = take_point(text);
    if (point < 0) return false;
    const auto category = utf8proc_category(point);
    if (category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
        category == UTF8PROC_CATEGORY_ZP) {
      return false;
    }
    visible = visible || (category != UTF8PROC_CATEGORY_ZS && category != UTF8PROC_CATEGORY_CF);
  }
  return visible;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lowered;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string out;
  for (const std::string& part : parts) {
    if (&part != parts.data()) out += separator;
    out += part;
  }
  return out;
}

}  // namespace heraldo
