#include "core/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace heraldo {
namespace {

constexpr std::size_t usual_size = 768;

constexpr auto needs_care = [] {
  std::array<bool, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    table[byte] = byte < ' ' || byte > '~' || byte == '"' || byte == '\\';
  }
  return table;
}();

bool is_plain(std::string_view text) {
  return std::ranges::none_of(text, [](unsigned char byte) { return needs_care[byte]; });
}

}  // namespace

JsonWriter::JsonWriter() {
  text_.reserve(usual_size);
}

void JsonWriter::begin_item() {
  if (std::exchange(after_item_, true)) text_ += ',';
}

JsonWriter& JsonWriter::key(std::string_view name) {
  put_text(name);
  text_ += ':';
  after_item_ = false;
  return *this;
}

void JsonWriter::verbatim(std::string_view json) {
  begin_item();
  text_ += json;
}

void JsonWriter::open(char bracket) {
  begin_item();
  text_ += bracket;
  after_item_ = false;
}

void JsonWriter::close(char bracket) {
  text_ += bracket;
  after_item_ = true;
}

void JsonWriter::reopen() {
  text_.pop_back();
  after_item_ = text_ != "{";
}

void JsonWriter::put_number(std::int64_t number) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  verbatim({digits.data(), end});
}

void JsonWriter::put_text(std::string_view text) {
  if (!is_plain(text)) return verbatim(Json(text).dump());
  begin_item();
  // Growing the string is what costs, so it is done once: with quotes, of which the outer two stay.
  const std::size_t inside = text_.size() + 1;
  text_.append(text.size() + 2, '"');
  text.copy(&text_[inside], text.size());
}

void JsonWriter::put_tree(const Json& tree) {
  if (tree.is_string()) {
    put_text(tree.get_ref<const std::string&>());
  } else if (tree.is_object()) {
    object([&] {
      for (const auto& item : tree.get_ref<const Json::object_t&>()) field(item.first, item.second);
    });
  } else if (tree.is_array()) {
    value(tree.get_ref<const Json::array_t&>());
  } else if (tree.is_number_unsigned()) {
    verbatim(std::to_string(tree.get<std::uint64_t>()));
  } else if (tree.is_number_integer()) {
    put_number(tree.get<std::int64_t>());
  } else if (tree.is_boolean()) {
    value(tree.get<bool>());
  } else if (tree.is_null()) {
    value(nullptr);
  } else {
    verbatim(tree.dump());
  }
}

}  // namespace heraldo
