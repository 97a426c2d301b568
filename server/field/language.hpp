#pragma once

#include <string>
#include <string_view>

#include "core/words.hpp"

namespace heraldo::field {

enum class Language { es, en };
constexpr auto words(Language) {
  return word_list("es", "en");
}

// Something that players or organisers read.
struct Phrase {
  std::string es;
  std::string en;

  const std::string& in(Language language) const { return language == Language::es ? es : en; }
};

// To a tenth at most, with no trailing zero.
std::string figure(double value);

}  // namespace heraldo::field
