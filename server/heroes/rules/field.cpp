#include "heroes/rules/commands.hpp"
#include "heroes/rules/steps.hpp"
#include "heroes/rules/targets.hpp"

namespace heraldo::heroes {
namespace {

MaybeRefusal check_pile(const Pile& pile, std::optional<int> number, Thing what) {
  const bool there = number ? contains(pile.in_field, *number) : !pile.in_field.empty();
  return there ? MaybeRefusal() : refuse(RefusalCode::exhausted, what);
}

}  // namespace

MaybeRefusal check(const State& state, const Hero& hero, const TakeResource& command) {
  if (auto refusal = check_mine(state, command.mine)) return refusal;
  if (hero.room_for_resources(state.rules()) == 0) return refuse(RefusalCode::full, Thing::resource);
  return accepted;
}

MaybeRefusal check_secret(const State& state, const Hero& /*hero*/, const TakeResource& command) {
  const bool empty = !state.rules().loose_resources && state.field.mines.at(command.mine - 1) == 0;
  const bool closed = contains(state.effects().closed_mines, command.mine.value);
  return empty || closed ? refuse(RefusalCode::exhausted, Thing::resource) : MaybeRefusal();
}

void perform(Play& play, const Hero& hero, const TakeResource& command) {
  play.emit(ResourceTaken{hero.id, command.mine});
}

MaybeRefusal check(const State& state, const Hero& hero, const TakeArtifact& /*command*/) {
  if (hero.room_for_artifacts(state.rules()) == 0) return refuse(RefusalCode::full, Thing::artifact);
  return accepted;
}

MaybeRefusal check_secret(const State& state, const Hero& /*hero*/, const TakeArtifact& command) {
  return check_pile(state.field.artifacts, command.number, Thing::artifact);
}

void perform(Play& play, const Hero& hero, const TakeArtifact& command) {
  play.emit(ArtifactTaken{hero.id, command.number.value_or(play.state().field.artifacts.in_field.front())});
}

MaybeRefusal check(const State& /*state*/, const Hero& hero, const TakeStar& /*command*/) {
  if (hero.star) return refuse(RefusalCode::full, Thing::star);
  return accepted;
}

MaybeRefusal check_secret(const State& state, const Hero& /*hero*/, const TakeStar& command) {
  return check_pile(state.field.stars, command.number, Thing::star);
}

void perform(Play& play, const Hero& hero, const TakeStar& command) {
  play.emit(StarTaken{hero.id, command.number.value_or(play.state().field.stars.in_field.front())});
  gain_level(play, hero);
}

MaybeRefusal check(const State& state, const Hero& hero, const PickSkill& command) {
  if (auto refusal = check_in_game(state.rules(), command.skill)) return refusal;
  if (hero.picks_owed(state.rules()) == 0) return refuse(RefusalCode::no_pick);
  if (!state.rules().offers(command.skill, hero.side)) return refuse(RefusalCode::wrong_side);
  if (hero.knows(command.skill)) return refuse(RefusalCode::no_gain);
  return accepted;
}

void perform(Play& play, const Hero& hero, const PickSkill& command) {
  play.emit(SkillLearnt{hero.id, command.skill});
}

MaybeRefusal check(const State& /*state*/, const Hero& hero, const Move& command) {
  if (hero.troops(other_than(command.to))[command.tier] == 0)
    return refuse(RefusalCode::missing, Thing::regiment);
  return accepted;
}

void perform(Play& play, const Hero& hero, const Move& command) {
  play.emit(RegimentMoved{hero.id, command.tier, command.to});
}

MaybeRefusal check_giver(const Hero& hero, const Give& command) {
  const Goods what = command.what;
  if (what == Goods::resource && hero.resources.total() == 0)
    return refuse(RefusalCode::missing, Thing::resource);
  if (what == Goods::artifact && hero.artifacts.empty()) return refuse(RefusalCode::missing, Thing::artifact);
  if (what == Goods::regiment && hero.troops(command.from)[command.tier] == 0) {
    return refuse(RefusalCode::missing, Thing::regiment);
  }
  return accepted;
}

MaybeRefusal check(const State& state, const Hero& hero, const Give& command) {
  if (auto refusal = check_ally(state, hero, command.target)) return refusal;
  if (auto refusal = check_giver(hero, command)) return refusal;
  const Hero& ally = state.hero(command.target);
  const HouseRules& rules = state.rules();
  const Goods what = command.what;
  if (what == Goods::resource && ally.room_for_resources(rules) == 0)
    return refuse(RefusalCode::full, Thing::resource);
  if (what == Goods::artifact && ally.room_for_artifacts(rules) == 0)
    return refuse(RefusalCode::full, Thing::artifact);
  if (what == Goods::regiment && !ally.has_room_for_regiment(rules, Force::army, command.tier)) {
    return refuse(RefusalCode::full, Thing::regiment);
  }
  return accepted;
}

void perform(Play& play, const Hero& hero, const Give& command) {
  switch (command.what) {
    case Goods::resource:
      return play.emit(ResourceGiven{hero.id, command.target, hero.resources.first_to_go()});
    case Goods::artifact:
      return play.emit(ArtifactGiven{hero.id, command.target, hero.artifacts.back()});
    case Goods::regiment:
      const int units = hero.troops(command.from)[command.tier];
      return play.emit(RegimentGiven{hero.id, command.target, command.tier, command.from, units});
  }
}

}  // namespace heraldo::heroes
