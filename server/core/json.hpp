#pragma once

#include <cmath>
#include <concepts>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "core/bounded.hpp"
#include "core/describe.hpp"

// Conversions to JSON, and back from JSON that Heraldo wrote itself. JSON from outside goes through
// core/read.hpp.

namespace heraldo {
using Json = nlohmann::json;
}

namespace nlohmann {

// The library casts any number, which is undefined when it does not fit. A backup may have been tampered
// with.
template <std::integral T>
requires(!std::same_as<T, bool>) struct adl_serializer<T, void> {
  static void to_json(json& out, T number) noexcept { ::nlohmann::to_json(out, number); }
  static void from_json(const json& in, T& number) {
    constexpr auto least = static_cast<double>(std::numeric_limits<T>::min());
    constexpr auto most = static_cast<double>(std::numeric_limits<T>::max());
    if (in.is_number_float() && (in.get<double>() < least || in.get<double>() >= most))
      throw std::invalid_argument("impossible number " + in.dump());
    ::nlohmann::from_json(in, number);
  }
};

template <class T>
struct adl_serializer<std::optional<T>> {
  static void to_json(json& out, const std::optional<T>& value) { out = value ? json(*value) : json(); }
  static void from_json(const json& in, std::optional<T>& value) {
    value = in.is_null() ? std::nullopt : std::optional<T>(in.get<T>());
  }
};

template <class T>
struct adl_serializer<std::shared_ptr<const T>> {
  static void to_json(json& out, const std::shared_ptr<const T>& value) { out = *value; }
  static void from_json(const json& in, std::shared_ptr<const T>& value) {
    value = std::make_shared<const T>(in.get<T>());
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
  static void to_json(json& out, E value) { out = heraldo::word_of(value); }
  static void from_json(const json& in, E& value) {
    const auto found = heraldo::from_word<E>(in.get_ref<const std::string&>());
    if (!found) throw std::invalid_argument("unknown word " + in.dump());
    value = *found;
  }
};

template <class T>
requires heraldo::BoundedAs<T, int>
struct adl_serializer<T, void> {
  static void to_json(json& out, const T& number) { out = number.value; }
  static void from_json(const json& in, T& number) { in.get_to(number.value); }
};

template <int Least, int Most>
struct adl_serializer<heraldo::Seconds<Least, Most>> {
  static void to_json(json& out, heraldo::GameTime time) {
    const auto count = time.count();
    out = count % 1000 == 0 ? json(count / 1000) : json(static_cast<double>(count) / 1000);
  }
  static void from_json(const json& in, heraldo::GameTime& time) {
    time = heraldo::GameTime(std::llround(in.get<double>() * 1000));
  }
};

template <class T, std::size_t Length>
struct adl_serializer<heraldo::Numbered<T, Length>> {
  static void to_json(json& out, const heraldo::Numbered<T, Length>& list) { out = list.values; }
  static void from_json(const json& in, heraldo::Numbered<T, Length>& list) { in.get_to(list.values); }
};

template <heraldo::HasFields T>
struct adl_serializer<T, void> {
  static void to_json(json& out, const T& item) {
    out = json::object();
    auto& fields = out.get_ref<json::object_t&>();
    heraldo::each_written_field(
        item, [&](std::string_view name, const auto& value) { fields.emplace(name, value); });
  }
  // A ByWord is stored whole. House rules that derive from one may lack the keys that came later.
  static void from_json(const json& in, T& item) {
    heraldo::each_field(item, [&](const heraldo::Key& key, auto& member) {
      const bool is_required = heraldo::is_by_word<T> || key.presence == heraldo::Presence::required;
      if (is_required || in.contains(key.name)) in.at(key.name).get_to(member);
    });
  }
};

template <heraldo::Described First, heraldo::Described... Rest>
struct adl_serializer<std::variant<First, Rest...>> {
  using Variant = std::variant<First, Rest...>;

  static void to_json(json& out, const Variant& item) {
    std::visit([&](const auto& typed) { out = typed; }, item);
  }
  static void from_json(const json& in, Variant& item) {
    constexpr std::string_view tag_key = heraldo::description_of<First>.tag_key;
    const auto& tag = in.at(tag_key).template get_ref<const std::string&>();
    auto blank = heraldo::blank_with_tag<Variant>(tag);
    if (!blank) throw std::invalid_argument((tag_key == "type" ? "unknown event " : "unknown verb ") + tag);
    std::visit([&](auto& typed) { in.get_to(typed); }, *blank);
    item = std::move(*blank);
  }
};

}  // namespace nlohmann
