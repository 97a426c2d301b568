#include "heroes/rules/commands.hpp"
#include "heroes/rules/designs.hpp"
#include "heroes/rules/referee_commands.hpp"
#include "heroes/rules/steps.hpp"

namespace heraldo::heroes {
namespace {

Side side_for_latecomer(const State& state, const Wish& wish, const HeadCounts& people) {
  if (wish.side) return *wish.side;
  const Hero* friend_of_theirs = find_where(state.heroes, [&](const Hero& hero) {
    return wish.group && hero.wish.group == wish.group && hero.side;
  });
  if (friend_of_theirs != nullptr) return friend_of_theirs->side.value();
  ByWord<Side, int> on_side;
  for (const Hero& hero : state.heroes) {
    if (hero.side) on_side[*hero.side] += people_playing(hero, people);
  }
  return on_side[Side::evil] < on_side[Side::good] ? Side::evil : Side::good;
}

void learn_wished_skills(Play& play, const Hero& hero) {
  std::vector<SkillKey> wished = hero.wish.skills;
  std::ranges::copy(hero.wish.skills_for(hero.side.value()), std::back_inserter(wished));
  for (const SkillKey& skill : wished) {
    if (!check(play.state(), hero, PickSkill{skill})) play.emit(SkillLearnt{hero.id, skill});
  }
}

void draw_missing_skills(Play& play, const Hero& hero) {
  while (hero.picks_owed(play.rules()) > 0) {
    std::vector<SkillKey> open;
    for (const SkillRow& row : play.rules().skills()) {
      if (!check(play.state(), hero, PickSkill{SkillKey(row)})) open.emplace_back(row);
    }
    const int face = play.roll({"skill_of_" + hero.id, size_of(hero.skills), size_of(open)});
    play.emit(SkillLearnt{hero.id, open.at(face - 1)});
  }
}

// Picks and corrections made in the lobby must still fit.
MaybeRefusal check_fits(const State& state, const HouseRules& rules) {
  for (Hero hero : state.heroes) {
    hero.keep_skills_on_offer(rules);
    if (const auto excess = hero.broken_limit(rules)) return refuse(*excess);
  }
  for (const City& city : state.cities.values) {
    if (const auto excess = broken_limit(city, rules)) return refuse(*excess);
  }
  return accepted;
}

}  // namespace

MaybeRefusal carry_out(Play& play, const SetRules& command) {
  if (play.state().phase != Phase::lobby) return refuse(RefusalCode::started);
  if (auto refusal = check_fits(play.state(), *command.resolved)) return refusal;
  play.emit(RulesSet{command.resolved});
  return lay_out_plans(play, command);
}

MaybeRefusal join(Play& play, const HeroId& hero, const Wish& wish, const HeadCounts& people) {
  const State& state = play.state();
  if (state.phase == Phase::ended) return refuse(RefusalCode::ended);
  if (state.headcount() >= most_heroes) return refuse(RefusalCode::full, Thing::hero);
  if (state.find_hero(hero) != nullptr) return refuse(RefusalCode::invalid, "That hero has joined already.");
  std::optional<Side> side;
  if (state.dealt) side = side_for_latecomer(state, wish, people);
  play.emit(Joined{hero, side, wish});
  if (side) learn_wished_skills(play, play.hero(hero));
  return accepted;
}

MaybeRefusal carry_out(Play& play, const Deal& command) {
  const State& state = play.state();
  if (state.phase != Phase::lobby) return refuse(RefusalCode::started);
  if (state.headcount() < fewest_heroes) return refuse(RefusalCode::too_few_heroes);
  for (const auto& [id, side] : command.sides) {
    const Hero* hero = state.find_hero(id);
    if (hero == nullptr || hero->status == Status::removed) return refuse(Obstacle::no_hero);
  }

  SidesDealt dealt;
  for (const auto& [id, side] : deal_sides(play, command.sides, command.people)) {
    (side == Side::good ? dealt.good : dealt.evil).push_back(id);
  }
  if (command.good_home) {
    dealt.good_home = *command.good_home;
  } else {
    dealt.good_home = play.roll({"good_home", 0, 2}) == 1 ? CityId::west : CityId::east;
  }
  play.emit(dealt);
  for (const Hero& hero : state.heroes) {
    if (hero.status != Status::removed) learn_wished_skills(play, hero);
  }
  return accepted;
}

MaybeRefusal carry_out(Play& play, const Start& /*command*/) {
  const State& state = play.state();
  if (state.phase != Phase::lobby) return refuse(RefusalCode::started);
  if (!state.dealt) return refuse(RefusalCode::not_dealt);
  if (state.headcount(Side::good) == 0 || state.headcount(Side::evil) == 0)
    return refuse(RefusalCode::too_few_heroes);

  const PropCounts props = state.prop_counts();
  play.emit(PropsLaid{props.mines, props.mine_stock, props.stars, props.artifacts});
  for (const Hero& hero : state.heroes) {
    if (hero.status != Status::removed) draw_missing_skills(play, hero);
  }
  play.emit(Started{});
  if (play.rules().time_limit > 0s) play.emit(TimeLimitSet{play.now() + play.rules().time_limit});
  return accepted;
}

}  // namespace heraldo::heroes
