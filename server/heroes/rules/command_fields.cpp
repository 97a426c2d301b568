#include "heroes/rules/command_fields.hpp"

namespace heraldo::heroes {
namespace {

template <class Item, std::size_t Longest, class Plain>
void read_different(const Value& value, const std::string& noun, std::vector<Plain>& list) {
  for (const Plain item : read<List<Item, 0, Longest>>(value)) {
    if (contains(list, item)) value.reject("a list of different " + noun);
    list.push_back(item);
  }
}

void demand_open(Skill skill, Side side) {
  if (is_open_to(skill, side)) return;
  throw BadInput(name_of(skill) + " is not open to a hero of side " + name_of(side));
}

}  // namespace

void DifferentTiers::read(const Value& value) {
  read_different<TierNumber, top_tier>(value, "tiers", *this);
}

Json DifferentTiers::schema(Schemas& schemas) {
  return schemas.of<List<TierNumber, 0, top_tier>>();
}

void DifferentSkills::read(const Value& value) {
  read_different<Skill, count_of<Skill>>(value, "skills", *this);
}

void SkillsChange::read(const Value& value) {
  value.json().is_object() ? read_into(value, knows) : read_into(value, all.emplace());
}

Json SkillsChange::schema(Schemas& schemas) {
  return {{"anyOf", {schemas.of<DifferentSkills>(), schemas.of<decltype(knows)>()}}};
}

// Only `side` and `group` may be null.
void WishRequest::validate(Fields& fields) {
  if (const auto given = fields.optional("skills")) given->list(0, count_of<Skill>);
  if (const auto given = fields.optional("skills_by_side")) given->fields();
}

Wish WishRequest::wish() const {
  Wish wish{side, skills, group};
  for (const Skill skill : skills) {
    if (!wish.side) wish.side = side_of(skill);
    if (wish.side) demand_open(skill, *wish.side);
  }
  SkillsBySide by_side;
  for (const auto& [dealt, listed] : skills_by_side) {
    for (const Skill skill : listed) demand_open(skill, dealt);
    by_side[dealt] = listed;
  }
  if (by_side != SkillsBySide()) wish.skills_by_side = by_side;
  return wish;
}

}  // namespace heraldo::heroes
