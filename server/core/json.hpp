#pragma once

#include <optional>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "core/time.hpp"
#include "core/words.hpp"

// Conversions for JSON that Heraldo wrote itself. JSON from outside goes through core/reader.hpp.

namespace heraldo {
using Json = nlohmann::json;
}

namespace nlohmann {

template <class T>
struct adl_serializer<std::optional<T>> {
  static void to_json(json& out, const std::optional<T>& value) { out = value ? json(*value) : json(); }
  static void from_json(const json& in, std::optional<T>& value) {
    value = in.is_null() ? std::nullopt : std::optional<T>(in.get<T>());
  }
};

template <>
struct adl_serializer<heraldo::GameTime> {
  static void to_json(json& out, heraldo::GameTime time) { out = time.count(); }
  static void from_json(const json& in, heraldo::GameTime& time) {
    time = heraldo::GameTime(in.get<std::int64_t>());
  }
};

// The library's own enum macro would read an unknown word as the first value.
template <heraldo::Worded E>
struct adl_serializer<E, void> {
  static void to_json(json& out, E value) { out = heraldo::name_of(value); }
  static void from_json(const json& in, E& value) {
    const auto found = heraldo::from_word<E>(in.get_ref<const std::string&>());
    if (!found) throw std::invalid_argument("unknown word " + in.dump());
    value = *found;
  }
};

template <heraldo::Worded E, class T>
struct adl_serializer<heraldo::ByWord<E, T>, void> {
  static void to_json(json& out, const heraldo::ByWord<E, T>& table) {
    for (const E key : heraldo::every<E>()) out[heraldo::name_of(key)] = table[key];
  }
  static void from_json(const json& in, heraldo::ByWord<E, T>& table) {
    for (const E key : heraldo::every<E>()) in.at(heraldo::name_of(key)).get_to(table[key]);
  }
};

}  // namespace nlohmann

// Gives a struct its JSON form, with one key for each field named: as a Json, and for a JsonWriter.
#define HERALDO_JSON(Type, ...)                                                 \
  NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Type, __VA_ARGS__)                         \
  void write_fields(auto& out, const Type& item) {                              \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(HERALDO_WRITE_FIELD, __VA_ARGS__)) \
  }
#define HERALDO_WRITE_FIELD(name) out.field(#name, item.name);
