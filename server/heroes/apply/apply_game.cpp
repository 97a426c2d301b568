#include "heroes/apply/state_editor.hpp"

namespace heraldo::heroes {
namespace {

void take_side(const HouseRules& rules, Hero& hero, Side side) {
  hero.side = side;
  hero.keep_skills_on_offer(rules);
}

}  // namespace

void apply(StateEditor& game, const RulesSet& event) {
  game.state.house_rules = event.rules;
  for (Hero& hero : game.state.heroes) hero.keep_skills_on_offer(*event.rules);
}

void apply(StateEditor& game, const Joined& event) {
  Hero& hero = game.state.heroes.emplace_back();
  hero.id = event.hero;
  hero.side = event.side;
  hero.wish = event.wish;
}

void apply(StateEditor& game, const SidesDealt& event) {
  const auto deal = [&](Hero& hero, Side side) {
    // What was wished for the side of an earlier deal makes room.
    if (hero.side && hero.side != side) {
      for (const SkillKey& skill : hero.wish.skills_for(*hero.side)) std::erase(hero.skills, skill);
    }
    take_side(game.state.rules(), hero, side);
  };
  for (const HeroId& id : event.good) deal(game.state.hero(id), Side::good);
  for (const HeroId& id : event.evil) deal(game.state.hero(id), Side::evil);
  for (const CityId home : {CityId::west, CityId::east}) {
    game.state.cities[home].owner = home == event.good_home ? Side::good : Side::evil;
  }
  game.state.dealt = true;
}

void apply(StateEditor& game, const PropsLaid& event) {
  game.state.field = Field({event.mines, event.mine_stock, event.stars, event.artifacts});
}

void apply(StateEditor& game, const Started& /*event*/) {
  game.state.phase = Phase::running;
}

void apply(StateEditor& game, const Paused& /*event*/) {
  game.state.phase = Phase::paused;
}

void apply(StateEditor& game, const Resumed& /*event*/) {
  game.state.phase = Phase::running;
}

void apply(StateEditor& game, const TimeLimitSet& event) {
  game.state.time_limit.reset();
  if (event.until_ms) game.state.time_limit = game.new_timer(TimerKind::time_limit, "", *event.until_ms);
}

void apply(StateEditor& game, const VictoryClaimed& event) {
  game.state.phase = Phase::paused;
  game.state.result = Result{event.winner, event.ending};
}

void apply(StateEditor& game, const VictoryWithdrawn& /*event*/) {
  game.state.result.reset();
}

void apply(StateEditor& game, const Ended& event) {
  game.state.phase = Phase::ended;
  game.state.result = Result{event.winner, event.ending};
}

void apply(StateEditor& game, const HeroCorrected& event) {
  Holdings& holdings = game.state.hero(event.hero);
  Field& field = game.state.field;
  if (holdings.star) field.stars.put_back(*holdings.star);
  for (const int number : holdings.artifacts) field.artifacts.put_back(number);
  holdings = event.holdings;
  if (holdings.star) field.stars.take(*holdings.star);
  for (const int number : holdings.artifacts) field.artifacts.take(number);
}

void apply(StateEditor& game, const CityCorrected& event) {
  game.state.cities[event.city].buildings = event.buildings;
  game.state.cities[event.city].store = event.store;
}

void apply(StateEditor& game, const MineRefilled& event) {
  game.state.field.mines.at(event.mine - 1) = event.stock;
}

void apply(StateEditor& game, const TimerMoved& event) {
  if (game.state.time_limit && game.state.time_limit->id() == event.timer)
    game.state.time_limit->until = event.until_ms;
  for (Guardian& guardian : game.state.guardians) {
    for (Timer& timer : guardian.timers) {
      if (timer.id() == event.timer) timer.until = event.until_ms;
    }
  }
  for (Hero& hero : game.state.heroes) {
    for (Timer& timer : hero.timers) {
      if (timer.id() != event.timer) continue;
      timer.until = event.until_ms;
      Claim* claim =
          timer.kind == TimerKind::claim ? game.state.find_claim(timer.hero, timer.other) : nullptr;
      if (claim != nullptr) claim->until_ms = event.until_ms;
    }
  }
}

void apply(StateEditor& game, const SideChanged& event) {
  take_side(game.state.rules(), game.state.hero(event.hero), event.side);
}

void apply(StateEditor& game, const PropRetired& event) {
  const bool is_star = event.kind == PropKind::star;
  Pile& pile = is_star ? game.state.field.stars : game.state.field.artifacts;
  pile.take(event.number);
  pile.retired.push_back(event.number);
  for (Hero& hero : game.state.heroes) {
    if (is_star && hero.star == event.number) hero.star.reset();
    if (!is_star) std::erase(hero.artifacts, event.number);
  }
}

}  // namespace heraldo::heroes
