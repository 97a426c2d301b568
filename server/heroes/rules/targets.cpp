#include "heroes/rules/targets.hpp"

namespace heraldo::heroes {
namespace {

Objection check_at_hand(const Hero& hero, const Hero& target) {
  if (!target.is_active()) return deny(Why::target_out_of_play);
  if (target.side == hero.side && target.in_battle) return deny(Why::target_in_battle);
  return no_objection;
}

Objection check_target(const State& state, const Hero& hero, const HeroId& id, bool wants_ally) {
  const Hero* target = state.find_hero(id);
  if (target == nullptr) return deny(Why::invalid, "There is no hero \"" + id + "\" to target.");
  if (target == &hero) return deny(Why::invalid, "A hero cannot be its own target.");
  if ((target->side == hero.side) != wants_ally) return deny(Why::wrong_side);
  return check_at_hand(hero, *target);
}

}  // namespace

Objection check_reach(const Hero& hero, const Hero& target) {
  // Whoever was removed from the game is not told of its old side's battles.
  if (hero.status == Status::removed) return no_objection;
  if (auto objection = check_at_hand(hero, target)) return objection;
  return target.side == hero.side ? no_objection : check_truce(hero, target.id);
}

Objection check_ally(const State& state, const Hero& hero, const HeroId& target) {
  return check_target(state, hero, target, true);
}

Objection check_enemy(const State& state, const Hero& hero, const HeroId& target) {
  return check_target(state, hero, target, false);
}

Objection check_truce(const Hero& hero, const HeroId& target) {
  return hero.truce_with(target) != nullptr ? deny(Why::truce) : Objection();
}

Objection check_enemy_secrets(const State& state, const Hero& hero, const HeroId& target) {
  if (check_enemy(state, hero, target)) return no_objection;
  const Hero& enemy = state.hero(target);
  if (enemy.timer(TimerKind::grace) != nullptr) return deny(Why::target_out_of_play);
  if (enemy.in_battle) return deny(Why::target_in_battle);
  return no_objection;
}

Objection check_mine(const State& state, int number) {
  if (number > size_of(state.field.mines)) return deny(Why::invalid, "There is no mine with that number.");
  return no_objection;
}

}  // namespace heraldo::heroes
