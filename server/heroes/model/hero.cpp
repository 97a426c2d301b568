#include "heroes/model/hero.hpp"

namespace heraldo::heroes {

std::string Excess::in_words() const {
  return of + " would be " + std::to_string(held) + ", past the limit of " + std::to_string(most);
}

int Holdings::most_resources(const HouseRules& rules) const {
  return std::max(rules.limits.resources.value,
                  knows("logistics"_skill) ? rules.limits.logistics_resources.value : 0);
}

int Holdings::most_artifacts(const HouseRules& rules) const {
  return std::max(rules.limits.artifacts.value,
                  knows("armament"_skill) ? rules.limits.armament_artifacts.value : 0);
}

int Holdings::most_wielded(const HouseRules& rules) const {
  return knows("armament"_skill) ? rules.limits.armament_wielded : rules.limits.wielded_artifacts;
}

bool Holdings::has_room_for_regiment(const HouseRules& rules, Force force, Tier tier) const {
  const bool merges = troops(force)[tier] > 0;
  return merges || regiments() < rules.limits.regiments;
}

int Holdings::most_skills(const HouseRules& rules) const {
  int earned = rules.limits.skills;
  if (level >= rules.limits.third_skill_level) ++earned;
  if (level >= rules.limits.fourth_skill_level) ++earned;
  return earned;
}

std::optional<Excess> Holdings::broken_limit(const HouseRules& rules) const {
  struct Limit {
    const char* name;
    int held;
    int most;
  };
  const std::array limits{Limit{"level", level, rules.limits.level},
                          Limit{"regiments", regiments(), rules.limits.regiments},
                          Limit{"resources", resources.total(), most_resources(rules)},
                          Limit{"artifacts", size_of(artifacts), most_artifacts(rules)},
                          Limit{"machines", machines, rules.limits.machines},
                          Limit{"magic", magic, rules.buildings[Building::guild]}};
  const Limit* broken = find_where(limits, [](const Limit& limit) { return limit.held > limit.most; });
  if (broken == nullptr) return std::nullopt;
  return Excess{broken->name, broken->held, broken->most};
}

int Hero::picks_owed(const HouseRules& rules) const {
  const int owed = most_skills(rules) - size_of(skills);
  if (owed <= 0) return 0;
  const int on_offer = count_where(rules.skills(), [&](const SkillRow& skill) {
    return !rules.bans(skill.key) && !knows(skill.key) && (!side || skill.is_open_to(*side));
  });
  return std::min(owed, on_offer);
}

void Hero::keep_skills_on_offer(const HouseRules& rules) {
  std::erase_if(skills, [&](const SkillKey& skill) { return !rules.offers(skill, side); });
}

std::optional<CityId> Hero::whereabouts() const {
  if (job) return job->city;
  return entrenched ? entrenched : visit;
}

const Timer* Hero::timer(TimerKind kind) const {
  return find_where(timers, [&](const Timer& each) { return each.kind == kind; });
}

const Timer* Hero::truce_with(const HeroId& other) const {
  return find_where(timers, [&](const Timer& each) {
    return each.kind == TimerKind::truce && (each.hero == other || each.other == other);
  });
}

const Timer* Hero::cooldown_of(Skill skill) const {
  return find_where(timers, [&](const Timer& each) { return each.skill == skill; });
}

const Question* Hero::question() const {
  if (!in_battle) return nullptr;
  const auto& asked = battle->fighter(id).question;
  return asked ? &*asked : nullptr;
}

}  // namespace heraldo::heroes
