#include <stdexcept>

#include "heroes/model/state.hpp"
#include "heroes/rules/referee_commands.hpp"

namespace heraldo::heroes {
namespace {

void require(bool holds, const char* what, const HeroId& hero = "") {
  if (!holds) {
    throw std::logic_error(std::string("broken invariant: ") + what + (hero.empty() ? "" : ", " + hero));
  }
}

// Counts off props, each of which must be in exactly one place.
class Stocktake {
 public:
  Stocktake(int laid, const Pile& pile) : unseen_(static_cast<std::size_t>(laid), true) {
    for (const int number : pile.in_field) count(number);
    for (const int number : pile.retired) count(number);
  }

  void count(int number) {
    require(number >= 1 && number <= size_of(unseen_) && unseen_[number - 1], "a prop is in two places");
    unseen_[number - 1] = false;
  }

  void finish() const { require(!contains(unseen_, true), "a prop is nowhere"); }

 private:
  std::vector<bool> unseen_;
};

void check_props(const State& state) {
  Stocktake stars(state.field.counts.stars, state.field.stars);
  Stocktake artifacts(state.field.counts.artifacts, state.field.artifacts);
  for (const Hero& hero : state.heroes) {
    if (hero.star) stars.count(*hero.star);
    for (const int number : hero.artifacts) artifacts.count(number);
  }
  stars.finish();
  artifacts.finish();
  require(std::ranges::all_of(state.field.mines, [](int stock) { return stock >= 0; }), "a mine is in debt");
}

void check_holdings(const HouseRules& rules, const Hero& hero) {
  require(!hero.broken_limit(rules), "holdings are past a limit", hero.id);
  const int least = std::min({hero.resources.raw, hero.resources.traded, std::ranges::min(hero.army.values),
                              std::ranges::min(hero.reserve.values), hero.level - 1});
  require(least >= 0, "a count is below zero", hero.id);
}

void check_situation(const State& state, const Hero& hero) {
  const auto timed = [&](TimerKind kind) { return hero.timer(kind) != nullptr; };
  require(timed(TimerKind::work) == hero.job.has_value(), "work and its timer disagree", hero.id);
  require(timed(TimerKind::respawn) == (hero.status == Status::respawning), "respawn and its timer disagree",
          hero.id);
  require(timed(TimerKind::thaw) == (hero.status == Status::frozen), "frost and its timer disagree", hero.id);
  require(timed(TimerKind::question) == (hero.question() != nullptr), "a question and its timer disagree",
          hero.id);
  if (hero.job) require(state.cities[hero.job->city].owner == hero.side, "works in a foreign city", hero.id);
  if (hero.entrenched) {
    require(hero.is_active() && state.cities[*hero.entrenched].owner == hero.side, "cannot be entrenched",
            hero.id);
    require(state.entrenched_in(*hero.entrenched) == &hero, "shares a trench", hero.id);
  }
  if (hero.in_battle) {
    const Battle& battle = *hero.battle;
    require(hero.is_active(), "fights while out of play", hero.id);
    require(battle.attacker.question || battle.defender.question, "a battle waits for nothing", hero.id);
  }
}

void check_claims(const State& state) {
  int asked = 0;
  for (const Claim& claim : state.claims) {
    require(state.hero(claim.hero).side != state.hero(claim.target).side, "claims over an ally", claim.hero);
    if (claim.state == ClaimState::asked) ++asked;
  }
  for (const Hero& hero : state.heroes) {
    asked -= count_where(hero.timers, [](const Timer& timer) { return timer.kind == TimerKind::claim; });
  }
  require(asked == 0, "claims and their timers disagree");
}

void check_guardian(const State& state, const Guardian& guardian) {
  check_situation(state, guardian);
  require(guardian.level == 0 && guardian.resources.total() == 0 && guardian.artifacts.empty(),
          "a guardian has gained something", guardian.id);
  require(!guardian.in_battle || state.hero(guardian.battle->attacker.hero).in_battle, "fights nobody",
          guardian.id);
}

}  // namespace

void check_invariants(const State& state) {
  check_props(state);
  check_claims(state);
  for (const Hero& hero : state.heroes) {
    check_holdings(state.rules(), hero);
    check_situation(state, hero);
  }
  for (const Guardian& guardian : state.guardians) check_guardian(state, guardian);
  for (const City& city : state.cities.values) {
    require(!broken_limit(city, state.rules()), "a building is too high");
    require(city.store.raw >= 0 && city.store.traded >= 0, "a store is in debt");
  }
}

}  // namespace heraldo::heroes
