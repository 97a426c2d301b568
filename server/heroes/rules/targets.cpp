#include "heroes/rules/targets.hpp"

namespace heraldo::heroes {
namespace {

MaybeRefusal check_at_hand(const Hero& hero, const Hero& target) {
  if (!target.is_active()) return refuse(RefusalCode::target_out_of_play);
  if (target.side == hero.side && target.in_battle) return refuse(RefusalCode::target_in_battle);
  return accepted;
}

MaybeRefusal check_target(const State& state, const Hero& hero, const HeroId& id, bool wants_ally) {
  const Hero* target = state.find_hero(id);
  if (target == nullptr) return refuse(RefusalCode::invalid, "There is no hero \"" + id + "\" to target.");
  if (target == &hero) return refuse(RefusalCode::invalid, "A hero cannot be its own target.");
  if ((target->side == hero.side) != wants_ally) return refuse(RefusalCode::wrong_side);
  return check_at_hand(hero, *target);
}

}  // namespace

MaybeRefusal check_reach(const Hero& hero, const Hero& target) {
  // Whoever was removed from the game is not told of its old side's battles.
  if (hero.status == Status::removed) return accepted;
  if (auto refusal = check_at_hand(hero, target)) return refusal;
  return target.side == hero.side ? accepted : check_truce(hero, target.id);
}

MaybeRefusal check_ally(const State& state, const Hero& hero, const HeroId& target) {
  return check_target(state, hero, target, true);
}

MaybeRefusal check_enemy(const State& state, const Hero& hero, const HeroId& target) {
  return check_target(state, hero, target, false);
}

MaybeRefusal check_truce(const Hero& hero, const HeroId& target) {
  return hero.truce_with(target) != nullptr ? refuse(RefusalCode::truce) : MaybeRefusal();
}

MaybeRefusal check_no_truce(const State& state) {
  if (state.effects().truce) return refuse(RefusalCode::truce, "A truce has been proclaimed.");
  return accepted;
}

MaybeRefusal check_enemy_secrets(const State& state, const Hero& hero, const HeroId& target) {
  if (check_enemy(state, hero, target)) return accepted;
  const Hero& enemy = state.hero(target);
  if (enemy.timer(TimerKind::grace) != nullptr) return refuse(RefusalCode::target_out_of_play);
  if (enemy.in_battle) return refuse(RefusalCode::target_in_battle);
  return accepted;
}

MaybeRefusal check_mine(const State& state, int number) {
  if (number > size_of(state.field.mines))
    return refuse(RefusalCode::invalid, "There is no mine with that number.");
  return accepted;
}

}  // namespace heraldo::heroes
