#pragma once

#include <algorithm>

#include "core/schema.hpp"
#include "heroes/model/skill_table.hpp"

namespace heraldo::heroes {

// One of the book's skills: a row of `skill_table`.
enum class Skill {};

constexpr std::string_view type_name(Skill /*any*/) {
  return "Skill";
}

constexpr auto words(Skill /*any*/) {
  std::array<std::string_view, skill_table.size()> keys{};
  std::ranges::transform(skill_table, keys.begin(), &SkillRow::key);
  return keys;
}

// A key that the table lacks does not compile.
consteval Skill operator""_skill(const char* key, std::size_t length) {
  return from_word<Skill>({key, length}).value();
}

// Any skill of a game, the book's or its own. The house rules have its row.
struct SkillKey : std::string {
  static constexpr std::size_t longest = 24;

  SkillKey() = default;
  SkillKey(Skill skill) : std::string(word_of(skill)) {}
  SkillKey(std::string key) : std::string(std::move(key)) {}
  explicit SkillKey(const SkillRow& row) : std::string(row.key) {}

  bool operator==(Skill skill) const { return std::string_view(*this) == word_of(skill); }

  void read(const Value& value) { assign(value.text(1, longest)); }
  static Json schema(Schemas& /*schemas*/) { return Schemas::reference("heroes.json", "SkillKey"); }
};

constexpr const SkillRow& row_of(Skill skill) {
  return skill_table.at(static_cast<std::size_t>(skill));
}

constexpr std::optional<Side> side_of(Skill skill) {
  return row_of(skill).side;
}

constexpr bool gives_bonus(Skill skill) {
  return row_of(skill).bonus.has_value();
}

// The rest work by themselves.
constexpr bool is_used_on_enemy(Skill skill) {
  return row_of(skill).use_order > 0;
}

inline constexpr auto bonus_skills = [] {
  std::array<Skill, std::ranges::count_if(every<Skill>(), gives_bonus)> found{};
  std::ranges::copy_if(every<Skill>(), found.begin(), gives_bonus);
  return found;
}();

inline constexpr auto used_skills = [] {
  std::array<Skill, std::ranges::count_if(every<Skill>(), is_used_on_enemy)> found{};
  for (const Skill skill : every<Skill>()) {
    if (is_used_on_enemy(skill)) found.at(static_cast<std::size_t>(row_of(skill).use_order - 1)) = skill;
  }
  return found;
}();

}  // namespace heraldo::heroes
