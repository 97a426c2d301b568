#include "heroes/rules/command_fields.hpp"

#include "core/text.hpp"

namespace heraldo::heroes {
namespace {

template <class Item, std::size_t Longest, class Plain>
void read_different(const Value& value, const std::string& noun, std::vector<Plain>& list) {
  for (const Item& item : read<List<Item, 0, Longest>>(value)) {
    if (contains(list, item)) value.reject("a list of different " + noun);
    list.push_back(item);
  }
}

void demand_open(const SkillRow& skill, Side side) {
  if (skill.is_open_to(side)) return;
  throw BadInput(std::string(skill.key) + " is not open to a hero of side " + name_of(side));
}

}  // namespace

void DifferentTiers::read(const Value& value) {
  read_different<TierNumber, top_tier>(value, "tiers", *this);
}

Json DifferentTiers::schema(Schemas& schemas) {
  return schemas.of<List<TierNumber, 0, top_tier>>();
}

void DifferentSkills::read(const Value& value) {
  read_different<SkillKey, most_skills_in_game>(value, "skills", *this);
}

void SkillsChange::read(const Value& value) {
  if (!value.json().is_object()) return read_into(value, all.emplace());
  for (const auto& [key, known] : value.fields().all()) {
    knows.emplace_back(shorten(key, SkillKey::longest), known.boolean());
  }
  std::ranges::stable_sort(knows, {}, [](const auto& each) {
    const auto of_the_book = from_word<Skill>(each.first);
    return of_the_book ? static_cast<std::size_t>(*of_the_book) : count_of<Skill>;
  });
}

std::vector<SkillKey> SkillsChange::named() const {
  std::vector<SkillKey> keys = all.value_or(DifferentSkills());
  for (const auto& [key, known] : knows) keys.push_back(key);
  return keys;
}

Json SkillsChange::schema(Schemas& schemas) {
  return {{"anyOf", {schemas.of<DifferentSkills>(), schemas.of<std::map<SkillKey, bool>>()}}};
}

// Only `side` and `group` may be null.
void WishRequest::validate(Fields& fields) {
  if (const auto given = fields.optional("skills")) given->list(0, most_skills_in_game);
  if (const auto given = fields.optional("skills_by_side")) given->fields();
}

Wish WishRequest::wish(const HouseRules& rules) const {
  Wish wish{side, skills, group};
  for (const SkillKey& key : skills) {
    const SkillRow skill = rules.demand_skill(key);
    if (!wish.side) wish.side = skill.side;
    if (wish.side) demand_open(skill, *wish.side);
  }
  SkillsBySide by_side;
  for (const auto& [dealt, listed] : skills_by_side) {
    for (const SkillKey& key : listed) demand_open(rules.demand_skill(key), dealt);
    by_side[dealt] = listed;
  }
  if (by_side != SkillsBySide()) wish.skills_by_side = by_side;
  return wish;
}

}  // namespace heraldo::heroes
