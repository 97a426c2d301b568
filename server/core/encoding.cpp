#include "core/encoding.hpp"

#include <boost/nowide/utf/convert.hpp>

namespace heraldo {

Encoding Encoding::of(std::string_view start) {
  if (start.starts_with("\xFF\xFE")) return {Form::utf16_little_endian, 2};
  if (start.starts_with("\xFE\xFF")) return {Form::utf16_big_endian, 2};
  if (start.starts_with("\xEF\xBB\xBF")) return {Form::utf8, 3};
  // Unmarked UTF-16 gives itself away by the zero half of its first Latin letter.
  if (start.size() < 2 || (start[0] == '\0') == (start[1] == '\0')) return {};
  return {start[0] == '\0' ? Form::utf16_big_endian : Form::utf16_little_endian};
}

std::string Encoding::to_utf8(std::string_view bytes) const {
  if (form == Form::utf8) return std::string(bytes);
  std::u16string units;
  for (std::size_t place = 0; place + 1 < bytes.size(); place += 2) units += unit_at(bytes, place);
  return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

}  // namespace heraldo
