#include "heroes/rules/battle_steps.hpp"
#include "heroes/rules/commands.hpp"
#include "heroes/rules/targets.hpp"

namespace heraldo::heroes {

MaybeRefusal check_attacker(const Hero& hero) {
  if (regiments_in(hero.army) == 0) return refuse(RefusalCode::no_troops);
  if (hero.pacified) return refuse(RefusalCode::pacified);
  return accepted;
}

MaybeRefusal check(const State& state, const Hero& hero, const Attack& command) {
  if (auto refusal = check_enemy(state, hero, command.target)) return refusal;
  if (auto refusal = check_no_truce(state)) return refusal;
  if (auto refusal = check_attacker(hero)) return refusal;
  return check_truce(hero, command.target);
}

MaybeRefusal check_secret(const State& state, const Hero& /*hero*/, const Attack& command) {
  if (state.hero(command.target).entrenched) return refuse(RefusalCode::entrenched);
  return accepted;
}

void perform(Play& play, const Hero& hero, const Attack& command) {
  begin_battle(play, hero, play.hero(command.target), std::nullopt);
}

MaybeRefusal check(const State& state, const Hero& hero, const Siege& command) {
  if (state.cities[command.city].owner == hero.side) return refuse(RefusalCode::own_city);
  if (auto refusal = check_no_truce(state)) return refusal;
  if (regiments_in(hero.army) < state.rules().limits.siege_regiments)
    return refuse(RefusalCode::too_few_regiments);
  return accepted;
}

MaybeRefusal check_secret(const State& state, const Hero& hero, const Siege& command) {
  if (state.is_besieged(command.city)) return refuse(RefusalCode::target_in_battle);
  const Hero* defender = state.defender_of(command.city);
  if (defender == nullptr) return accepted;
  if (hero.pacified) return refuse(RefusalCode::pacified);
  // A defender's own skill cannot shield a city.
  const Timer* truce = hero.truce_with(defender->id);
  if (truce != nullptr && truce->hero == hero.id) return refuse(RefusalCode::truce);
  return accepted;
}

void perform(Play& play, const Hero& hero, const Siege& command) {
  const Hero* defender = play.state().defender_of(command.city);
  if (defender == nullptr) return take_city(play, hero, command.city);
  if (!defender->entrenched) play.emit(Entrenched{defender->id, command.city});
  begin_battle(play, hero, *defender, command.city);
}

}  // namespace heraldo::heroes
