#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heraldo {

// UTF-8 from a file as editors and spreadsheets save it: UTF-8 or UTF-16, marked or not, or Windows-1252.
std::string decode_text(std::string_view bytes);

void append_utf8(std::string& text, char32_t point);

std::size_t count_characters(std::string_view text);

// At most `longest` characters and an ellipsis. Always valid UTF-8, whatever came in.
std::string shorten(std::string_view text, std::size_t longest);

// Whether the text shows something, and holds no control character.
bool is_label(std::string_view text);

// Of the ASCII letters only.
std::string lower_case(std::string_view text);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

}  // namespace heraldo
