#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>

// An enum class whose values go by their own names on the wire, in logs and in the schemas.
// A last underscore is dropped, for words that C++ has taken.
#define HERALDO_ENUM(Name, ...)                                       \
  BOOST_DEFINE_ENUM_CLASS(Name, __VA_ARGS__)                          \
  [[maybe_unused]] constexpr std::string_view type_name(Name) {       \
    return #Name;                                                     \
  }                                                                   \
  [[maybe_unused]] constexpr auto words(Name) {                       \
    return words_from(boost::describe::describe_enumerators<Name>()); \
  }

namespace heraldo {

template <class... Text>
constexpr auto word_list(Text... text) {
  return std::array<std::string_view, sizeof...(Text)>{text...};
}

constexpr std::string_view wire_name(std::string_view identifier) {
  return identifier.ends_with('_') ? identifier.substr(0, identifier.size() - 1) : identifier;
}

template <template <class...> class List, class... Enumerator>
constexpr auto words_from(List<Enumerator...> /*enumerators*/) {
  return word_list(wire_name(Enumerator::name)...);
}

template <class E>
concept Worded = requires(E value) {
  words(value);
};

template <Worded E>
inline constexpr auto words_of = words(E{});

template <Worded E>
inline constexpr std::size_t count_of = words_of<E>.size();

template <Worded E>
constexpr std::string_view word_of(E value) {
  return words_of<E>.at(static_cast<std::size_t>(value));
}

template <Worded E>
std::string name_of(E value) {
  return std::string(word_of(value));
}

template <Worded E>
constexpr std::array<E, count_of<E>> every() {
  std::array<E, count_of<E>> values{};
  for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<E>(index);
  return values;
}

template <Worded E>
constexpr std::optional<E> from_word(std::string_view word) {
  for (const E value : every<E>()) {
    if (words_of<E>[static_cast<std::size_t>(value)] == word) return value;
  }
  return std::nullopt;
}

// One value for each value of an enum.
template <Worded E, class T>
struct ByWord {
  std::array<T, count_of<E>> values{};

  static constexpr auto keys() { return every<E>(); }
  T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
  const T& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
  bool operator==(const ByWord&) const = default;
};

template <class T>
inline constexpr bool is_by_word = false;
template <Worded E, class T>
inline constexpr bool is_by_word<ByWord<E, T>> = true;

}  // namespace heraldo
