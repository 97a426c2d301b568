#include "core/text.hpp"

#include <algorithm>

#include <boost/nowide/utf/convert.hpp>
#include <utf8proc.h>

#include "core/encoding.hpp"

namespace heraldo {
namespace {

constexpr char32_t replacement = 0xFFFD;

// Windows-1252 differs from Latin-1 only in the bytes 0x80 to 0x9F.
constexpr std::u32string_view windows_1252 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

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

}  // namespace

// Not a library's work: their detectors misread short lists of names, and a static program's iconv lacks
// Windows-1252.
std::string decode_text(std::string_view bytes) {
  const Encoding encoding = Encoding::of(bytes);
  std::string text = encoding.to_utf8(bytes.substr(encoding.mark_size));
  if (is_utf8(text)) return text;
  std::string converted;
  for (const unsigned char byte : text) {
    append_utf8(converted, byte >= 0x80 && byte < 0xA0 ? windows_1252[byte - 0x80] : byte);
  }
  return converted;
}

void append_utf8(std::string& text, char32_t point) {
  boost::nowide::utf::utf_traits<char>::encode(point, std::back_inserter(text));
}

std::size_t count_characters(std::string_view text) {
  const auto starts_one = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_one));
}

std::string shorten(std::string_view text, std::size_t longest) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  if (text.size() <= longest && std::ranges::all_of(text, is_ascii)) return std::string(text);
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
