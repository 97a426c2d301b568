#include "heroes/rules/battle_steps.hpp"

#include "heroes/rules/bonuses.hpp"

namespace heraldo::heroes {
namespace {

struct Duel {
  Duel(const Play& play, const Hero& either)
      : attacker(play.hero(either.battle->attacker.hero)),
        defender(play.hero(either.battle->defender.hero)) {}

  // Every event replaces the battle, so ask again after each.
  const Battle& battle() const { return *attacker.battle; }
  std::array<const Hero*, 2> both() const { return {&attacker, &defender}; }
  const Hero& rival(const Hero& hero) const { return &hero == &attacker ? defender : attacker; }

  const Hero& attacker;
  const Hero& defender;
};

struct DieDue {
  const Hero* hero;
  bool reroll = false;
};

// None once the higher total stands.
std::optional<DieDue> next_die(const Duel& duel) {
  const auto attack = duel.battle().attacker.total();
  const auto defence = duel.battle().defender.total();
  if (!attack || attack == defence) return DieDue{&duel.attacker};
  if (!defence) return DieDue{&duel.defender};
  const Hero& behind = attack < defence ? duel.attacker : duel.defender;
  if (behind.knows("leadership"_skill) && !duel.battle().fighter(behind.id).rerolled) {
    return DieDue{&behind, true};
  }
  return std::nullopt;
}

void cast_die(Play& play, const Duel& duel, const DieDue& due, std::optional<int> typed) {
  const int face = typed ? *typed : play.roll_d20("battle", size_of(duel.battle().rolls));
  play.emit(DieRolled{{due.hero->id, face, typed.has_value(), due.reroll}});
}

void roll_step(Play& play, const Duel& duel) {
  while (const auto due = next_die(duel)) {
    // A guardian has no phone, so the server rolls for it.
    if (play.rules().table_dice && !due->hero->is_guardian) return ask(play, *due->hero, QuestionKind::roll);
    cast_die(play, duel, *due, std::nullopt);
  }
  const Hero& winner =
      duel.battle().attacker.total() > duel.battle().defender.total() ? duel.attacker : duel.defender;
  give_verdict(play, winner, duel.rival(winner), Decision::roll);
}

void bonus_step(Play& play, const Duel& duel) {
  for (const Hero* hero : duel.both()) {
    if (hero->knows("resistance"_skill) && duel.rival(*hero).magic > hero->magic) {
      roll_for_skill(play, *hero, "resistance"_skill);
    }
  }
  for (const Hero* hero : duel.both()) {
    play.emit(BonusesCounted{hero->id, count_bonuses(play.state(), *hero, duel.rival(*hero))});
  }
  roll_step(play, duel);
}

void terror_step(Play& play, const Duel& duel) {
  for (const Hero* owner : duel.both()) {
    const Hero& enemy = duel.rival(*owner);
    if (!owner->knows("terror"_skill) || duel.battle().fighter(enemy.id).terrified) continue;
    const std::vector<Tier> tiers = tiers_in(enemy.army);
    if (tiers.size() > 1) {
      return ask(play, *owner, QuestionKind::terror, tiers, {best_to_terrify(play.rules(), *owner, enemy)});
    }
    if (!tiers.empty()) play.emit(Terrified{enemy.id, tiers.front()});
  }
  bonus_step(play, duel);
}

void spring_ambush(Play& play, const Hero& owner, const Hero& enemy) {
  Troops destroyed;
  for (const Tier tier : tiers_in(enemy.army)) {
    if (roll_for_skill(play, owner, "ambush"_skill, tier, enemy.army[tier])) {
      destroyed[tier] = enemy.army[tier];
    }
  }
  if (regiments_in(destroyed) > 0) play.emit(TroopsLost{enemy.id, destroyed});
}

// The ways in which a battle ends before anyone counts a bonus.
void opening_step(Play& play, const Duel& duel) {
  if (regiments_in(duel.defender.army) == 0) {
    return give_verdict(play, duel.attacker, duel.defender, Decision::no_army);
  }
  for (const Hero* hero : duel.both()) {
    if (hero->knows("luck"_skill) && roll_for_skill(play, *hero, "luck"_skill)) {
      return give_verdict(play, *hero, duel.rival(*hero), Decision::luck);
    }
  }
  for (const Hero* hero : duel.both()) {
    if (!hero->knows("ambush"_skill)) continue;
    const Hero& enemy = duel.rival(*hero);
    spring_ambush(play, *hero, enemy);
    if (regiments_in(enemy.army) == 0) return give_verdict(play, *hero, enemy, Decision::ambush);
  }
  terror_step(play, duel);
}

void deploy_when_answered(Play& play, const Duel& duel) {
  if (duel.attacker.question() != nullptr || duel.defender.question() != nullptr) return;
  for (const Hero* hero : duel.both()) {
    const std::vector<Tier> tiers = duel.battle().fighter(hero->id).deploying;
    if (!tiers.empty()) play.emit(Deployed{hero->id, tiers});
  }
  opening_step(play, duel);
}

void tactics_step(Play& play, const Duel& duel) {
  for (const Hero* hero : duel.both()) {
    const std::vector<Tier> reserve = tiers_in(hero->reserve);
    if (hero->knows("tactics"_skill) && !reserve.empty()) {
      ask(play, *hero, QuestionKind::deploy, reserve, reserve);
    }
  }
  deploy_when_answered(play, duel);
}

}  // namespace

void begin_battle(Play& play, const Hero& attacker, const Hero& defender, std::optional<CityId> city) {
  play.emit(BattleBegan{attacker.id, defender.id, city});
  if (play.rules().flee && !defender.is_guardian && !defender.entrenched && regiments_in(defender.army) > 0) {
    return ask(play, defender, QuestionKind::flee);
  }
  tactics_step(play, Duel(play, attacker));
}

void after_flight_question(Play& play, const Hero& defender, bool flees) {
  if (flees) return flee(play, defender, rival_of(play, defender));
  tactics_step(play, Duel(play, defender));
}

void after_deploy_question(Play& play, const Hero& hero, const std::vector<Tier>& tiers) {
  play.emit(DeployChosen{hero.id, tiers});
  deploy_when_answered(play, Duel(play, hero));
}

void after_terror_question(Play& play, const Hero& owner, Tier tier) {
  play.emit(Terrified{rival_of(play, owner).id, tier});
  terror_step(play, Duel(play, owner));
}

void after_roll_question(Play& play, const Hero& hero, std::optional<int> face) {
  const Duel duel(play, hero);
  cast_die(play, duel, next_die(duel).value(), face);
  roll_step(play, duel);
}

bool roll_for_skill(Play& play, const Hero& hero, Skill skill, std::optional<Tier> tier, int units) {
  // Named by whose it is and which regiment it is for, so that it keeps its face if a void changes the
  // others.
  const int ordinal = tier.value_or(0) + (hero.battle->attacker.hero == hero.id ? 0 : top_tier + 1);
  const int face = play.roll_d20(name_of(skill), ordinal);
  const bool success = face >= play.rules().dice.success;
  play.emit(SkillRolled{{hero.id, skill, face, success, tier, units}});
  return success;
}

}  // namespace heraldo::heroes
