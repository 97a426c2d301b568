#include "protocol/json_text.hpp"

#include <algorithm>

namespace heraldo::protocol {
namespace {

bool is_plain(const std::string& text) {
  const auto needs_care = [](unsigned char byte) {
    return byte < ' ' || byte > '~' || byte == '"' || byte == '\\';
  };
  return std::ranges::none_of(text, needs_care);
}

void write_string(std::string& out, const std::string& text) {
  if (is_plain(text)) {
    out += '"';
    out += text;
    out += '"';
  } else {
    out += Json(text).dump();
  }
}

// Each list and object is emptied once written: the destructor would first move every item to a stack.
void write_value(std::string& out, Json& json);

void write_object(std::string& out, Json::object_t& object) {
  out += '{';
  for (auto& [key, value] : object) {
    if (out.back() != '{') out += ',';
    write_string(out, key);
    out += ':';
    write_value(out, value);
  }
  out += '}';
  object.clear();
}

void write_list(std::string& out, Json::array_t& list) {
  out += '[';
  for (Json& item : list) {
    if (out.back() != '[') out += ',';
    write_value(out, item);
  }
  out += ']';
  list.clear();
}

void write_value(std::string& out, Json& json) {
  if (json.is_string()) {
    write_string(out, json.get_ref<const std::string&>());
  } else if (json.is_object()) {
    write_object(out, json.get_ref<Json::object_t&>());
  } else if (json.is_array()) {
    write_list(out, json.get_ref<Json::array_t&>());
  } else if (json.is_number_unsigned()) {
    out += std::to_string(json.get<std::uint64_t>());
  } else if (json.is_number_integer()) {
    out += std::to_string(json.get<std::int64_t>());
  } else if (json.is_boolean()) {
    out += json.get<bool>() ? "true" : "false";
  } else if (json.is_null()) {
    out += "null";
  } else {
    out += json.dump();
  }
}

}  // namespace

std::string json_text(Json json) {
  constexpr std::size_t usual_size = 768;
  std::string out;
  out.reserve(usual_size);
  write_value(out, json);
  return out;
}

}  // namespace heraldo::protocol
