#include "heroes/view/options.hpp"

#include "heroes/rules/commands.hpp"
#include "heroes/rules/decide.hpp"
#include "heroes/rules/targets.hpp"

namespace heraldo::heroes {
namespace {

Option option_of(const MaybeRefusal& refusal) {
  return refusal ? Option(refusal->code) : std::nullopt;
}

// For a command whose target is yet to be chosen: the hero's situation, then its own half of the guards.
Option untargeted(const State& state, const Hero& hero, const HeroCommand& command,
                  const MaybeRefusal& own_half) {
  const Option situation = option_of(may_act(state, hero, command));
  if (situation) return situation;
  const Option truce =
      std::holds_alternative<Give>(command) ? std::nullopt : option_of(check_no_truce(state));
  return truce ? truce : option_of(own_half);
}

// Any regiment at all will do for the button.
Give sample_gift(const Hero& hero, Goods what) {
  const Force from = regiments_in(hero.army) > 0 ? Force::army : Force::reserve;
  const std::vector<Tier> tiers = tiers_in(hero.troops(from));
  return {"", what, tiers.empty() ? 1 : tiers.front(), from};
}

}  // namespace

CityFacts facts_of(const State& state, CityId id) {
  const City& city = state.cities[id];
  CityFacts facts{.owner = city.owner,
                  .buildings = city.buildings,
                  .stores_raw = city.store.raw > 0,
                  .stores_traded = city.store.traded > 0};
  for (const Hero& hero : state.heroes) {
    if (hero.works_in(id) && hero.job->building) facts.under_construction[*hero.job->building] = true;
  }
  if (const Hero* defender = state.entrenched_in(id)) {
    facts.defender = defender->id;
    facts.defender_in_battle = defender->in_battle;
  }
  return facts;
}

HeroOptions hero_options(const State& state, const Hero& hero) {
  const auto option = [&](const HeroCommand& command) {
    return option_of(check_visible(state, hero, command));
  };
  HeroOptions can{.take_resource = option(TakeResource{}),
                  .take_artifact = option(TakeArtifact{}),
                  .take_star = option(TakeStar{}),
                  .abandon = option(Abandon{}),
                  .leave = option(Leave{}),
                  .attack = untargeted(state, hero, Attack{}, check_attacker(hero))};
  for (const SkillRow& skill : state.rules().skills()) {
    if (state.rules().bans(skill.key)) continue;
    if (!skill.side || skill.side == hero.side) {
      can.pick_skill.emplace_back(skill, option(PickSkill{SkillKey(skill)}));
    }
  }
  for (const Skill skill : used_skills) {
    if (hero.knows(skill)) {
      can.use.emplace_back(skill, untargeted(state, hero, Use{}, check_user(hero, skill)));
    }
  }
  for (const Goods what : every<Goods>()) {
    can.give[what] = untargeted(state, hero, Give{}, check_giver(hero, sample_gift(hero, what)));
  }
  for (const Force to : every<Force>()) {
    for (const Tier tier : all_tiers) can.move[to][tier] = option(Move{tier, to});
  }
  return can;
}

CityOptions city_options(const State& state, const Hero& hero, CityId city) {
  const auto option = [&](const HeroCommand& command) {
    return option_of(check_visible(state, hero, command));
  };
  CityOptions can{.own = hero.side && state.cities[city].owner == hero.side, .siege = option(Siege{city})};
  if (!can.own) return can;
  can.return_ = option(Return{city});
  can.entrench = option(Entrench{city, false});
  can.relieve = option(Entrench{city, true});
  can.deposit = option(Deposit{city});
  can.withdraw = option(Withdraw{city});
  can.study = option(Study{city});
  can.trade = option(Trade{city});
  can.buy_machine = option(BuyMachine{city});
  for (const Force to : every<Force>()) {
    for (const Tier tier : all_tiers) can.recruit[to][tier] = option(Recruit{city, tier, to});
  }
  for (const Building building : every<Building>()) can.build[building] = option(Build{city, building});
  return can;
}

}  // namespace heraldo::heroes
