#include "replay/free_text.hpp"

#include <set>

#include "core/reader.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::replay {
namespace {

constexpr EntryNumber entries_per_link = 16;

class Eraser {
 public:
  using Groups = std::map<std::string, std::size_t>;

  explicit Eraser(Groups groups = {}) : groups_(std::move(groups)) {}

  const Groups& groups() const { return groups_; }

  std::string erased() const {
    std::string lines;
    for (const std::string& text : erased_) lines.append(text) += '\n';
    return lines;
  }

  // Gives the new line, and moves `link` on from the hash of the one before to its own.
  std::string rewrite(std::string_view line, std::string& link) {
    Json entry = parse_json(line);
    has_changed_ = entry["prev"] != link;
    erase_in(entry);
    entry["prev"] = link;
    std::string rewritten = has_changed_ ? json_text(entry) : std::string(line);
    link = host::sha256_hex(rewritten);
    return rewritten;
  }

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
        set(value, Json::object());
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
    erased_.insert(text.get<std::string>());
    set(text, with);
  }

  void set(Json& place, Json value) {
    has_changed_ = has_changed_ || place != value;
    place = std::move(value);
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
      set(skill[words], "");
    }
  }

  Groups groups_;
  std::set<std::string> erased_;
  bool has_changed_ = false;
};

}  // namespace

Redaction::Redaction(const Log& log) {
  Eraser eraser;
  std::string link = host::chain_start;
  EntryNumber done = 0;
  log.read(1, log.last, [&](std::string_view line) {
    if (done++ % entries_per_link == 0) links_.push_back(link);
    size_ += eraser.rewrite(line, link).size() + 1;
  });
  groups_ = eraser.groups();
  erased_ = eraser.erased();
}

Log Redaction::applied_to(const Log& log) const {
  Log redacted = log;
  redacted.source = [this, source = log.source](EntryNumber first, EntryNumber last, const auto& visit) {
    Eraser eraser(groups_);
    const EntryNumber index = (first - 1) / entries_per_link;
    std::string link = links_.at(static_cast<std::size_t>(index));
    EntryNumber number = index * entries_per_link;
    source(number + 1, last, [&](std::string_view line) {
      const std::string rewritten = eraser.rewrite(line, link);
      if (++number >= first) visit(rewritten);
    });
  };
  return redacted;
}

std::string reasons_and_groups(const Log& log) {
  Eraser eraser;
  log.read(1, log.last, [&](std::string_view line) {
    const auto holds = [&](std::string_view key) { return line.find(key) != std::string_view::npos; };
    if (!holds(R"("reason":")") && !holds(R"("group":")")) return;
    Json entry = parse_json(line);
    eraser.erase_in(entry);
  });
  return eraser.erased();
}

}  // namespace heraldo::replay
