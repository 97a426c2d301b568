#include "heroes/rules/battle_steps.hpp"
#include "heroes/rules/commands.hpp"
#include "heroes/rules/targets.hpp"

namespace heraldo::heroes {
namespace {

void begin_truce(Play& play, const Hero& hero, const Hero& target, GameTime length) {
  if (length > 0s) play.emit(TruceBegan{hero.id, target.id, play.now() + length});
}

Robbed rob(const HouseRules& rules, const Hero& thief, const Hero& target, Goods wanted) {
  const bool artifact = !target.artifacts.empty() && thief.room_for_artifacts(rules) > 0;
  const bool resource = target.resources.total() > 0 && thief.room_for_resources(rules) > 0;
  if (artifact && (wanted == Goods::artifact || !(resource || rules.loose_resources))) {
    return {thief.id, target.id, Stolen::artifact, target.artifacts.back()};
  }
  if (resource) return {thief.id, target.id, Stolen::resource, std::nullopt, target.resources.first_to_go()};
  return {thief.id, target.id, rules.loose_resources ? Stolen::ball : Stolen::nothing};
}

void parley(Play& play, const Hero& diplomat, const Hero& target) {
  std::vector<std::array<int, 2>> rolls;
  while (rolls.empty() || rolls.back()[0] == rolls.back()[1]) {
    const int own = play.roll_d20("diplomat", size_of(rolls));
    const int theirs = play.roll_d20("diplomats_target", size_of(rolls));
    rolls.push_back({own, theirs});
  }
  const bool won = rolls.back()[0] > rolls.back()[1];
  play.emit(Parleyed{diplomat.id, target.id, rolls, won});
  if (!won && regiments_in(target.army) > 0) begin_battle(play, target, diplomat, std::nullopt);
}

}  // namespace

MaybeRefusal check_user(const Hero& hero, Skill skill) {
  if (!hero.knows(skill)) return refuse(RefusalCode::no_skill);
  if (hero.cooldown_of(skill) != nullptr) return refuse(RefusalCode::cooldown);
  return accepted;
}

MaybeRefusal check(const State& state, const Hero& hero, const Use& command) {
  if (!is_used_on_enemy(command.skill)) return refuse(RefusalCode::invalid, "That skill works by itself.");
  if (auto refusal = check_enemy(state, hero, command.target)) return refusal;
  if (auto refusal = check_no_truce(state)) return refusal;
  if (auto refusal = check_user(hero, command.skill)) return refusal;
  return check_truce(hero, command.target);
}

MaybeRefusal check_secret(const State& state, const Hero& /*hero*/, const Use& command) {
  const Hero& target = state.hero(command.target);
  if (target.entrenched && command.skill != "theft"_skill) return refuse(RefusalCode::entrenched);
  if (target.pacified && command.skill == "diplomacy"_skill) return refuse(RefusalCode::no_gain);
  return accepted;
}

void perform(Play& play, const Hero& hero, const Use& command) {
  const Hero& target = play.hero(command.target);
  const HouseRules& rules = play.rules();
  const GameTime cooldown = rules.cooldowns[command.skill];
  if (cooldown > 0s) play.emit(CooldownBegan{hero.id, command.skill, play.now() + cooldown});
  if (command.skill == "theft"_skill) {
    play.emit(rob(rules, hero, target, command.what));
    begin_truce(play, hero, target, rules.seconds.theft_truce);
  } else if (command.skill == "spying"_skill) {
    play.emit(Spied{hero.id, target.id, target.army, target.reserve});
    begin_truce(play, hero, target, rules.seconds.spying_truce);
  } else if (command.skill == "shadows"_skill) {
    play.emit(Shadowed{hero.id, target.id});
    begin_truce(play, hero, target, rules.seconds.shadows);
  } else if (command.skill == "light"_skill) {
    play.emit(Frozen{hero.id, target.id, play.now() + rules.seconds.light});
  } else if (command.skill == "diplomacy"_skill) {
    parley(play, hero, target);
  } else {
    throw std::logic_error(name_of(command.skill) + " has no rule for its use");
  }
}

}  // namespace heraldo::heroes
