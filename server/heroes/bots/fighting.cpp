#include "heroes/bots/fighting.hpp"

namespace heraldo::heroes {
namespace {

bool dares_attack(const BotView& view, Strategy strategy, const HeroId& enemy) {
  const Hero& me = view.me();
  const int regiments = regiments_in(me.army);
  const SpyReport* report =
      find_where(me.reports, [&](const SpyReport& each) { return each.target == enemy; });
  if (report != nullptr && regiments_in(report->army) > regiments) return false;
  if (me.knows("first_aid"_skill)) return true;
  if (strategy == Strategy::raid && !view.resources_are_scarce()) return true;
  // A win costs a regiment, which must not be one that the siege needs.
  return regiments > view.rules().limits.siege_regiments;
}

// The book's skills add little, but a game's own may outweigh an army. One with conditions counts half.
int worth_of_own_skills(const HouseRules& rules, const Hero& hero) {
  const ByWord<Per, int> held{{hero.machines, hero.magic, size_of(hero.artifacts), regiments_in(hero.army)}};
  int worth = 0;
  for (const auto& [key, skill] : rules.own_skills.by_key) {
    if (!hero.knows(key)) continue;
    worth += skill.bonus * (skill.per ? held[*skill.per] : 1) / (skill.when.empty() ? 1 : 2);
  }
  return worth;
}

}  // namespace

int estimated_strength(const HouseRules& rules, const Hero& hero) {
  const BonusRules& worth = rules.bonuses;
  int troops = 0;
  for (const Tier tier : all_tiers) troops += hero.army[tier] > 0 ? worth.tiers[tier].value : 0;
  if (troops == 0) return 0;
  return troops + hero.level * worth.level + hero.machines * worth.machine + hero.magic * worth.magic +
         std::min(size_of(hero.artifacts), rules.limits.wielded_artifacts.value) * worth.artifact +
         worth_of_own_skills(rules, hero);
}

std::optional<HeroCommand> on_meeting(const BotView& view, Strategy strategy, const HeroId& enemy) {
  std::vector<HeroCommand> choices;
  if (dares_attack(view, strategy, enemy)) choices.emplace_back(Attack{enemy});
  for (const Skill skill : {"light"_skill, "theft"_skill, "spying"_skill, "shadows"_skill}) {
    choices.emplace_back(Use{skill, enemy});
  }
  // A parley that fails is a battle, which costs troops even to win.
  if (regiments_in(view.me().army) > 0 && !view.resources_are_scarce()) {
    choices.emplace_back(Use{"diplomacy"_skill, enemy});
  }
  return view.first_possible(choices);
}

Choose answer_question(const BotView& view, Random& random) {
  const Hero& me = view.me();
  const Question& question = *me.question();
  Choose answer{.question = question.id};
  switch (question.kind) {
    case QuestionKind::flee:
      answer.flee = regiments_in(me.battle->rival(me.id).army) > regiments_in(me.army) + 1;
      break;
    case QuestionKind::deploy:
      answer.deploy = question.fallback;
      break;
    case QuestionKind::terror:
    case QuestionKind::sacrifice:
      answer.tier = question.fallback.front();
      break;
    case QuestionKind::roll:
      answer.roll = random.between(1, view.rules().dice.battle);
      break;
  }
  return answer;
}

std::optional<HeroCommand> pool_troops(const BotView& view, CityId city) {
  const Hero& me = view.me();
  for (const Hero* ally : view.allies()) {
    if (ally->last_place != Prop::of(city) || regiments_in(ally->army) < regiments_in(me.army)) continue;
    for (const Tier tier : tiers_in(me.army)) {
      const Give gift{ally->id, Goods::regiment, tier};
      if (ally->army[tier] == 0 && view.can(gift)) return gift;
    }
  }
  return std::nullopt;
}

}  // namespace heraldo::heroes
