#include "heroes/replay/battle_history.hpp"

#include "heroes/replay/odds.hpp"
#include "heroes/view/render.hpp"

namespace heraldo::heroes {
namespace {

std::optional<double> odds_before_the_roll(const State& state, const Battle& battle) {
  const auto attack = battle.attacker.bonus();
  const auto defence = battle.defender.bonus();
  if (!attack || !defence) return std::nullopt;
  // Leadership is Good's alone, so no battle has it on both sides.
  Leader leader = Leader::nobody;
  if (state.hero(battle.attacker.hero).knows("leadership"_skill)) leader = Leader::attacker;
  if (state.hero(battle.defender.hero).knows("leadership"_skill)) leader = Leader::defender;
  return attacker_odds(*attack - *defence, state.rules().dice.battle, leader);
}

}  // namespace

Side PastBattle::side_of(const HeroId& hero) const {
  return hero == account->attacker.hero ? attacking_side : enemy_of(attacking_side);
}

std::optional<double> PastBattle::winner_odds() const {
  if (!attacker_odds || account->how != Decision::roll) return std::nullopt;
  return account->winner == account->attacker.hero ? *attacker_odds : 1 - *attacker_odds;
}

int BattleHistory::update(const State& state, const Hero& hero) {
  const auto [place, is_new] = places_.try_emplace(hero.battle->ref, size_of(battles_));
  if (is_new) battles_.push_back({.attacking_side = state.hero(hero.battle->attacker.hero).side.value()});
  PastBattle& fought = battles_.at(place->second);
  fought.account = hero.battle;
  if (!fought.attacker_odds) fought.attacker_odds = odds_before_the_roll(state, *hero.battle);
  return place->second;
}

std::optional<int> BattleHistory::greatest_upset() const {
  std::optional<int> upset;
  double longest = 0.5;
  for (int place = 0; place < size_of(battles_); ++place) {
    const double odds = battles_[place].winner_odds().value_or(1);
    if (odds >= longest || battles_[place].account->guardian_name) continue;
    longest = odds;
    upset = place;
  }
  return upset;
}

Json BattleHistory::json(const State& state) const {
  Json list = Json::array();
  for (const PastBattle& fought : battles_) {
    const auto odds = fought.attacker_odds;
    list.push_back({{"account", render_battle(state, *fought.account, "")},
                    {"attacking_side", fought.attacking_side},
                    {"odds", odds ? Json{{"attacker", *odds}, {"defender", 1 - *odds}} : Json()}});
  }
  return list;
}

}  // namespace heraldo::heroes
