#pragma once

#include <string>
#include <string_view>

namespace heraldo {

// How a file of Unicode was saved.
struct Encoding {
  enum class Form { utf8, utf16_little_endian, utf16_big_endian };

  Form form = Form::utf8;
  std::size_t mark_size = 0;

  // From the file's first three bytes.
  static Encoding of(std::string_view start);

  std::size_t unit_size() const { return form == Form::utf8 ? 1 : 2; }
  // Of any part after the mark. Bytes that are not UTF-8 stay as they are, and spoil nothing around them.
  std::string to_utf8(std::string_view bytes) const;

  char16_t unit_at(std::string_view bytes, std::size_t place) const {
    const auto first = static_cast<unsigned char>(bytes[place]);
    if (form == Form::utf8) return first;
    const auto second = static_cast<unsigned char>(bytes[place + 1]);
    return static_cast<char16_t>(form == Form::utf16_big_endian ? first << 8U | second
                                                                : second << 8U | first);
  }
};

}  // namespace heraldo
