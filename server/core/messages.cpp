#include "core/messages.hpp"

#include <fstream>

#include <fmt/args.h>
#include <fmt/format.h>

#include "core/reader.hpp"

namespace heraldo {
namespace {

using MessagesByLanguage = std::map<std::string, Messages>;

// A skill's name is marked for the pages' themes, as in `[Luck|luck]`. The server wants the book's.
std::string without_mark(const std::string& text) {
  const std::size_t bar = text.find('|');
  const bool is_one_mark = text.starts_with('[') && text.find(']') + 1 == text.size();
  return is_one_mark && bar != std::string::npos ? text.substr(1, bar - 1) : text;
}

void add_messages(Messages& messages, const std::string& key, const Json& json) {
  if (!json.is_object()) {
    messages[key] = without_mark(json.get<std::string>());
    return;
  }
  for (const auto& [name, inner] : json.items())
    add_messages(messages, fmt::format("{}.{}", key, name), inner);
}

// The path is from `web/locales`, so it starts with the language's code.
void add_message_file(MessagesByLanguage& all, const std::filesystem::path& path, const Json& json) {
  add_messages(all[path.begin()->string()], path.stem().string(), json);
}

MessagesByLanguage embedded_messages() {
  const std::map<std::string, std::string_view> files{
#include "message_files.inc"
  };
  MessagesByLanguage all;
  for (const auto& [path, text] : files) add_message_file(all, path, Json::parse(text));
  return all;
}

MessagesByLanguage& all_messages() {
  static MessagesByLanguage all = embedded_messages();
  return all;
}

}  // namespace

const Messages& Language::messages() const {
  return all_messages().at(code);
}

std::string Language::say(const std::string& key, const MessageValues& values) const {
  const Messages& source = messages().contains(key) ? messages() : all_messages().at(english().code);
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const auto& [name, value] : values) arguments.push_back(fmt::arg(name.c_str(), value));
  return fmt::vformat(source.at(key), arguments);
}

std::vector<Language> translations() {
  std::vector<Language> found;
  for (const auto& [code, messages] : all_messages()) {
    if (code != english().code) found.push_back({code});
  }
  return found;
}

std::vector<Language> languages() {
  std::vector<Language> found = translations();
  found.push_back(english());
  return found;
}

Language read_language(const Value& value) {
  const std::vector<Language> known = languages();
  std::vector<std::string_view> codes;
  for (const Language& language : known) {
    if (value.json() == language.code) return language;
    codes.emplace_back(language.code);
  }
  value.reject_word(codes);
}

void load_messages(const std::filesystem::path& locales) {
  if (!std::filesystem::is_directory(locales)) return;
  for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator(locales)) {
    const bool for_server = path.parent_path().filename() == "server" || path.stem() == "skills";
    if (!for_server || path.extension() != ".json") continue;
    add_message_file(all_messages(), path.lexically_relative(locales), Json::parse(std::ifstream(path)));
  }
}

}  // namespace heraldo
