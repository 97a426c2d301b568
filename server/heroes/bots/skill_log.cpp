#include "heroes/bots/skill_log.hpp"

namespace heraldo::heroes {
namespace {

int given_by(const std::string& skill, const Fighter& fighter) {
  if (!fighter.bonuses) return 0;
  const Bonus* row = find_where(*fighter.bonuses, [&](const Bonus& each) {
    return each.skill && std::string_view(*each.skill) == skill;
  });
  return row != nullptr ? row->amount : 0;
}

}  // namespace

SkillLog::SkillLog(const State& state) {
  for (const auto& [key, skill] : state.rules().own_skills.by_key) {
    if (state.rules().bans(key)) continue;
    SkillRecord& record = records_[key];
    record.has_effect = skill.bonus != 0;
    for (const Hero& hero : state.heroes) {
      if (hero.side && hero.knows(key)) ++record.holders[name_of(winner_for(*hero.side))];
    }
  }
}

void SkillLog::note(const State& state, const Battle& decided) {
  if (records_.empty()) return;
  note_fighter(state.hero(decided.attacker.hero), decided);
  note_fighter(state.hero(decided.defender.hero), decided);
}

void SkillLog::note_fighter(const Hero& hero, const Battle& battle) {
  const Fighter& own = battle.fighter(hero.id);
  const Fighter& rival = battle.rival(hero.id);
  const int lead = own.total().value_or(0) - rival.total().value_or(0);
  for (auto& [key, record] : records_) {
    if (!hero.knows(key)) continue;
    ++record.battles;
    const int amount = given_by(key, own);
    if (amount == 0) continue;
    ++record.applied;
    // The rival may have it too.
    const int lead_without = lead - amount + given_by(key, rival);
    if (amount > 0 && lead > 0 && lead_without <= 0) ++record.won_by_it;
    if (amount < 0 && lead < 0 && lead_without >= 0) ++record.lost_by_it;
  }
}

}  // namespace heraldo::heroes
