#include "core/localised.hpp"

#include "core/messages.hpp"
#include "core/text.hpp"

namespace heraldo {
namespace {

constexpr std::size_t longest_language_code = 16;

// As a folder of `web/locales` may be called: "es", "pt-BR".
bool is_language_code(const std::string& code) {
  const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const auto fits = [&](char letter) {
    return is_small(letter) || (letter >= '0' && letter <= '9') || letter == '-';
  };
  return code.size() >= 2 && code.size() <= longest_language_code && is_small(code.front()) &&
         std::ranges::all_of(lower_case(code), fits);
}

}  // namespace

std::string LocalisedText::in(const std::string& language) const {
  for (const std::string& code : {language, english().code}) {
    if (texts.contains(code)) return texts.at(code);
  }
  return texts.empty() ? "" : texts.begin()->second;
}

void LocalisedText::read_each(const Value& value, const std::function<std::string(const Value&)>& read_text) {
  texts.clear();
  const auto take = [&](const std::string& code, const Value& text) {
    const bool is_blank = text.json().is_string() && text.json().get_ref<const std::string&>().empty();
    if (!text.is_null() && !is_blank) texts[code] = read_text(text);
  };
  if (!value.json().is_object()) return take("", value);
  if (value.json().size() > most_languages) {
    throw Misfit(value.path() + " must be in at most " + std::to_string(most_languages) + " languages",
                 {{"misfit", "languages"}, {"path", value.path()}, {"most", most_languages}});
  }
  for (const auto& [code, text] : value.fields().all()) {
    if (!is_language_code(code)) {
      throw Misfit(text.path() + " must be under a language's code, such as en or es",
                   {{"misfit", "language"}, {"path", text.path()}});
    }
    take(code, text);
  }
}

Json LocalisedText::schema_of(const Json& text) {
  const Json by_language{
      {"type", "object"}, {"additionalProperties", text}, {"maxProperties", most_languages}};
  return {{"anyOf", Json::array({text, by_language})}};
}

void to_json(Json& out, const LocalisedText& text) {
  out = text.empty() || text.texts.contains("") ? Json(text.in("")) : Json(text.texts);
}

void from_json(const Json& in, LocalisedText& text) {
  text.texts.clear();
  if (in.is_object()) {
    in.get_to(text.texts);
  } else if (const auto one = in.get<std::string>(); !one.empty()) {
    text.texts[""] = one;
  }
}

std::string read_paragraphs(const Value& value, std::size_t longest) {
  std::string text = value.text(1, longest);
  std::erase(text, '\r');
  std::string on_one_line = text;
  std::ranges::replace(on_one_line, '\n', ' ');
  if (is_label(on_one_line)) return text;
  throw Misfit(value.path() + " must be visible text, with no control characters but line breaks",
               {{"misfit", "paragraphs"}, {"path", value.path()}});
}

}  // namespace heraldo
