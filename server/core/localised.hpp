#pragma once

#include <map>

#include "core/schema.hpp"

namespace heraldo {

inline constexpr std::size_t most_languages = 8;

// What an organiser wrote: one text, or one for each language, as in {"en": "Rum", "es": "Ron"}.
class LocalisedText {
 public:
  // By language. The text for all of them is under "".
  std::map<std::string, std::string> texts;

  bool empty() const { return texts.empty(); }
  // For want of that language in English, and else in the first that there is. "" if there is none.
  std::string in(const std::string& language) const;

  bool operator==(const LocalisedText&) const = default;

 protected:
  // Replaces all that there was. A null or an empty text stands for none.
  void read_each(const Value& value, const std::function<std::string(const Value&)>& read_text);
  static Json schema_of(const Json& text);
};

void to_json(Json& out, const LocalisedText& text);
void from_json(const Json& in, LocalisedText& text);

// On one line, as a Label is.
template <std::size_t Longest>
struct Localised : LocalisedText {
  void read(const Value& value) {
    read_each(value, [](const Value& text) { return text.label(Longest); });
  }
  static Json schema(Schemas& schemas) { return schema_of(schemas.of<Label<Longest, 0>>()); }
};

// Like a label, but it may have line breaks.
std::string read_paragraphs(const Value& value, std::size_t longest);

template <std::size_t Longest>
struct LocalisedParagraphs : LocalisedText {
  void read(const Value& value) {
    read_each(value, [](const Value& text) { return read_paragraphs(text, Longest); });
  }
  static Json schema(Schemas& schemas) { return schema_of(schemas.of<Text<0, Longest>>()); }
};

template <Worded E>
struct LocalisedWord : LocalisedText {
  void read(const Value& value) {
    read_each(value, [](const Value& word) { return name_of(word.word<E>()); });
  }
  static Json schema(Schemas& schemas) { return schema_of(schemas.of<E>()); }
};

}  // namespace heraldo
