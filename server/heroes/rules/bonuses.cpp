#include "heroes/rules/bonuses.hpp"

#include <limits>

namespace heraldo::heroes {
namespace {

struct FightingTroops {
  Troops troops;
  bool trained = false;
};

FightingTroops fighting_troops(const Hero& hero) {
  FightingTroops fighting{hero.army, hero.knows("training"_skill)};
  if (const auto tier = hero.battle->fighter(hero.id).terrified) fighting.troops[*tier] = 0;
  return fighting;
}

int regiments_fighting(const Hero& hero) {
  return regiments_in(fighting_troops(hero).troops);
}

std::vector<Bonus> troop_bonuses(const BonusRules& worth, const FightingTroops& own,
                                 const FightingTroops& enemy) {
  std::vector<Bonus> rows;
  for (const Tier tier : all_tiers) {
    const int units = own.troops[tier];
    const int against = enemy.troops[tier];
    if (units > against) rows.push_back({"troops"_source, tier, worth.tiers[tier]});
    if (units > 0 && against == 0) rows.push_back({"unopposed"_source, tier, worth.unopposed});
    if (units > 0 && units == against && own.trained && !enemy.trained) {
      rows.push_back({"training"_source, tier, worth.tiers[tier]});
    }
  }
  return rows;
}

bool is_resisted(const Battle& battle, const Hero& enemy) {
  return std::ranges::any_of(battle.checks, [&](const SkillRoll& check) {
    return check.skill == "resistance"_skill && check.hero == enemy.id && check.success;
  });
}

bool holds(When when, const State& state, const Hero& hero, const Hero& enemy) {
  const Battle& battle = *hero.battle;
  switch (when) {
    case When::attacking:
      return battle.attacker.hero == hero.id;
    case When::defending:
      return battle.attacker.hero != hero.id;
    case When::siege:
      return battle.city.has_value();
    case When::open_field:
      return !battle.city;
    case When::enemy_level_higher:
      return enemy.level > hero.level;
    case When::enemy_level_lower:
      return enemy.level < hero.level;
    case When::fewer_regiments:
      return regiments_fighting(hero) < regiments_fighting(enemy);
    case When::fewer_cities:
      return hero.side && state.cities_of(*hero.side) < state.cities_of(enemy_of(*hero.side));
  }
  return false;
}

int number_held(Per per, const Hero& hero, const Hero& enemy) {
  switch (per) {
    case Per::machine:
      return hero.machines;
    case Per::magic:
      return is_resisted(*hero.battle, enemy) ? 0 : hero.magic;
    case Per::artifact:
      return size_of(hero.artifacts);
    case Per::regiment:
      return regiments_fighting(hero);
  }
  return 0;
}

}  // namespace

int times_counted(const SkillBonus& bonus, const State& state, const Hero& hero, const Hero& enemy) {
  for (const std::optional<When>& when : bonus.when) {
    if (when && !holds(*when, state, hero, enemy)) return 0;
  }
  return bonus.per ? number_held(*bonus.per, hero, enemy) : 1;
}

std::vector<Bonus> count_bonuses(const State& state, const Hero& hero, const Hero& enemy) {
  const BonusRules& worth = state.rules().bonuses;
  const Battle& battle = *hero.battle;
  std::vector<Bonus> rows = troop_bonuses(worth, fighting_troops(hero), fighting_troops(enemy));
  const auto add = [&](BonusSource source, int amount) { rows.push_back({source, std::nullopt, amount}); };

  if (hero.is_guardian) add("guardian"_source, state.guardian(key_of_guardian(hero.id)).plan.bonus);
  add("level"_source, hero.level * worth.level);
  const std::size_t machines_row = rows.size();
  add("machines"_source, hero.machines * worth.machine);
  const std::size_t magic_row = rows.size();
  add("magic"_source, number_held(Per::magic, hero, enemy) * worth.magic);
  add("artifacts"_source,
      std::min(size_of(hero.artifacts), hero.most_wielded(state.rules())) * worth.artifact);

  for (const SkillRow& skill : state.rules().skills()) {
    if (!skill.bonus || !hero.knows(skill.key)) continue;
    const SkillBonus& bonus = *skill.bonus;
    const int times = times_counted(bonus, state, hero, enemy);
    if (times == 0) continue;
    const Bonus row = bonus_from(skill, times * bonus.amount);
    if (bonus.replaces) {
      rows[bonus.per == Per::machine ? machines_row : magic_row] = row;
    } else {
      rows.push_back(row);
    }
  }

  if (battle.city && battle.attacker.hero != hero.id) {
    const City& city = state.cities[*battle.city];
    const bool towers = city.has(Building::towers);
    add(towers ? "towers"_source : "walls"_source,
        city.buildings[Building::walls] * (towers ? worth.towers : worth.walls));
  }
  if (hero.side) add("event"_source, state.effects().bonus[*hero.side]);
  std::erase_if(rows, [](const Bonus& row) { return row.amount == 0; });
  return rows;
}

Tier best_to_terrify(const HouseRules& rules, const Hero& owner, const Hero& enemy) {
  const FightingTroops own = fighting_troops(owner);
  Tier best = 0;
  int best_lead = std::numeric_limits<int>::min();
  for (const Tier tier : tiers_in(enemy.army)) {
    FightingTroops theirs = fighting_troops(enemy);
    theirs.troops[tier] = 0;
    const int lead =
        sum_of(troop_bonuses(rules.bonuses, own, theirs)) - sum_of(troop_bonuses(rules.bonuses, theirs, own));
    if (lead < best_lead) continue;
    best = tier;
    best_lead = lead;
  }
  return best;
}

}  // namespace heraldo::heroes
