#include "heroes/rules/targets.hpp"

namespace heraldo::heroes {
namespace {

Objection check_target(const State& state, const Hero& hero, const HeroId& id, bool wants_ally) {
  const Hero* target = state.find_hero(id);
  if (target == nullptr) return deny(Why::invalid, "The target is no hero of this game.");
  if (target == &hero) return deny(Why::invalid, "A hero cannot be its own target.");
  if ((target->side == hero.side) != wants_ally) return deny(Why::wrong_side);
  return check_reach(hero, *target);
}

}  // namespace

Objection check_reach(const Hero& hero, const Hero& target) {
  if (!target.is_active()) return deny(Why::target_out_of_play);
  if (target.side == hero.side) {
    if (target.in_battle) return deny(Why::target_in_battle);
  } else if (hero.truce_with(target.id) != nullptr) {
    return deny(Why::truce);
  }
  return no_objection;
}

Objection check_ally(const State& state, const Hero& hero, const HeroId& target) {
  return check_target(state, hero, target, true);
}

Objection check_enemy(const State& state, const Hero& hero, const HeroId& target) {
  return check_target(state, hero, target, false);
}

Objection check_enemy_secrets(const Hero& target) {
  if (target.timer(TimerKind::grace) != nullptr) return deny(Why::target_out_of_play);
  if (target.in_battle) return deny(Why::target_in_battle);
  return no_objection;
}

}  // namespace heraldo::heroes
