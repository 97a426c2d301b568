#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace heraldo {

// An enum gets its names on the wire from a function beside it, in the order of its values:
//   constexpr auto words(Side) { return word_list("good", "evil"); }
template <class... Text>
constexpr auto word_list(Text... text) {
  return std::array<std::string_view, sizeof...(Text)>{text...};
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

  T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
  const T& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
  bool operator==(const ByWord&) const = default;
};

}  // namespace heraldo
