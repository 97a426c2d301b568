#include "replay/free_text.hpp"

#include "core/reader.hpp"

namespace heraldo::replay {
namespace {

class Eraser {
 public:
  const std::string& erased() const { return erased_; }

  void erase_in(Json& json) {
    if (!json.is_structured()) return;
    for (const auto& [key, value] : json.items()) {
      const bool is_proclaimed = key == "title" || (key == "text" && json.contains("title"));
      const bool names_guardian = key == "name" && json.contains("guardian");
      const bool is_free = key == "reason" || names_guardian || (is_proclaimed && !json.contains("format"));
      if (is_free && value.is_string()) {
        replace(value, "…");
      } else if (key == "group" && value.is_string()) {
        // The deal keeps a group together, so groups stay apart under numbers.
        const auto group = groups_.try_emplace(value.get<std::string>(), groups_.size() + 1).first;
        replace(value, "#" + std::to_string(group->second));
      } else if (key == "theme" && value.is_object()) {
        blank_texts(value);
        value = Json::object();
      } else if (key == "own_skills" && value.is_object()) {
        for (Json& skill : value) blank_own_skill(skill);
      } else if (key == "creatures") {
        blank_texts(value);
      } else {
        erase_in(value);
      }
    }
  }

 private:
  void replace(Json& text, const std::string& with) {
    erased_.append(text.get_ref<const std::string&>()) += '\n';
    text = with;
  }

  // What has no name goes by the rulebook's.
  void blank_texts(Json& names) {
    if (names.is_string()) replace(names, "");
    if (!names.is_structured()) return;
    for (Json& inner : names) blank_texts(inner);
  }

  // It then goes by its key, which the events name.
  void blank_own_skill(Json& skill) {
    for (const char* words : {"name", "text"}) {
      if (!skill.contains(words)) continue;
      blank_texts(skill[words]);
      skill[words] = "";
    }
  }

  std::map<std::string, std::size_t> groups_;
  std::string erased_;
};

}  // namespace

RedactedLog without_free_text(const Log& log) {
  Log redacted{log.ruleset, log.labels};
  Eraser eraser;
  for (const std::string& line : log.lines) {
    const Json logged = parse_json(line);
    Json entry = logged;
    eraser.erase_in(entry);
    entry["prev"] = redacted.last_link();
    redacted.lines.push_back(entry == logged ? line : entry.dump());
  }
  return {std::move(redacted), eraser.erased()};
}

}  // namespace heraldo::replay
