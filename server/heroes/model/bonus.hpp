#pragma once

#include <vector>

#include "heroes/model/skill.hpp"
#include "heroes/model/troops.hpp"

namespace heraldo::heroes {

// One of `fixed_sources`, or a skill of the book whose row has a bonus.
enum class BonusSource {};

inline constexpr auto fixed_sources =
    word_list("troops", "unopposed", "training", "level", "machines", "magic", "artifacts", "walls", "towers",
              "event", "guardian", "own_skill");

constexpr std::string_view type_name(BonusSource /*any*/) {
  return "BonusSource";
}

constexpr auto words(BonusSource /*any*/) {
  std::array<std::string_view, fixed_sources.size() + bonus_skills.size()> all{};
  std::ranges::transform(bonus_skills, std::ranges::copy(fixed_sources, all.begin()).out, word_of<Skill>);
  return all;
}

consteval BonusSource operator""_source(const char* word, std::size_t length) {
  return from_word<BonusSource>({word, length}).value();
}

// A line of a battle's account.
struct Bonus {
  BonusSource source{};
  std::optional<Tier> tier;
  int amount = 0;
  std::optional<SkillKey> skill;  // of an `own_skill`, whose key may be the word of another source
};
HERALDO_STRUCT_WITH_OPTIONAL(Bonus, (source, tier, amount), (skill))

inline Bonus bonus_from(const SkillRow& skill, int amount) {
  if (!from_word<Skill>(skill.key))
    return {.source = "own_skill"_source, .amount = amount, .skill = SkillKey(skill)};
  return {.source = from_word<BonusSource>(skill.key).value(), .amount = amount};
}

inline int sum_of(const std::vector<Bonus>& bonuses) {
  int sum = 0;
  for (const Bonus& bonus : bonuses) sum += bonus.amount;
  return sum;
}

}  // namespace heraldo::heroes
