#include "heroes/model/own_skill.hpp"

#include "core/text.hpp"

namespace heraldo::heroes {
namespace {

// Bytes beyond ASCII are the letters of other alphabets.
bool is_letter_or_digit(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return byte > 127 || std::isalnum(byte) != 0;
}

bool is_skill_key(const std::string& key) {
  const auto fits = [](char letter) { return is_letter_or_digit(letter) || letter == '_' || letter == '-'; };
  return is_label(key) && count_characters(key) <= SkillKey::longest && is_letter_or_digit(key.front()) &&
         std::ranges::all_of(key, fits);
}

void demand_own_key(const std::string& key, const std::string& path) {
  if (from_word<Skill>(key)) {
    throw Misfit(path + " has the key of one of the book's skills", {{"misfit", "taken"}, {"path", path}});
  }
  if (is_skill_key(key)) return;
  throw Misfit(path + " needs a key of up to " + std::to_string(SkillKey::longest) +
                   " letters, digits, _ and -, which begins with a letter or a digit",
               {{"misfit", "key"}, {"path", path}, {"most", SkillKey::longest}});
}

}  // namespace

SkillRow OwnSkill::row(std::string_view key) const {
  SkillRow row{.key = key, .side = side};
  if (bonus == 0) return row;
  SkillBonus adds{.amount = bonus, .per = per};
  std::ranges::copy(when, adds.when.begin());
  row.bonus = adds;
  return row;
}

void OwnSkills::read(const Value& value) {
  for (const auto& [key, given] : value.fields().all()) {
    demand_own_key(key, given.path());
    if (given.is_null()) {
      by_key.erase(key);
    } else {
      read_into(given, by_key[key]);
    }
  }
  if (by_key.size() <= most_own_skills) return;
  throw Misfit(value.path() + " has more than " + std::to_string(most_own_skills) + " skills",
               {{"misfit", "list"}, {"path", value.path()}, {"least", 0}, {"most", most_own_skills}});
}

Json OwnSkills::schema(Schemas& schemas) {
  Json schema = schemas.of<std::map<SkillKey, OwnSkill>>();
  schema["maxProperties"] = most_own_skills;
  return schema;
}

}  // namespace heraldo::heroes
