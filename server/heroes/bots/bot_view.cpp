#include "heroes/bots/bot_view.hpp"

#include <stdexcept>

#include "heroes/rules/bonuses.hpp"
#include "heroes/rules/decide.hpp"

namespace heraldo::heroes {

bool BotView::resources_are_scarce() const {
  constexpr int enough_for_a_hero = 12;
  const PropCounts& laid = state_.field.counts;
  return !rules().loose_resources && laid.mines * laid.mine_stock < enough_for_a_hero * state_.headcount();
}

const City& BotView::own_city(CityId city) const {
  if (!owns(city)) throw std::logic_error("a bot looked into a city of another side");
  return state_.cities[city];
}

std::vector<const Hero*> BotView::allies() const {
  std::vector<const Hero*> allies;
  for (const Hero& hero : state_.heroes) {
    if (hero.side == me_.side && &hero != &me_ && hero.status != Status::removed) allies.push_back(&hero);
  }
  return allies;
}

std::vector<HeroId> BotView::enemies_in_play() const {
  std::vector<HeroId> enemies;
  for (const Hero& hero : state_.heroes) {
    if (hero.side != me_.side && hero.is_active()) enemies.push_back(hero.id);
  }
  return enemies;
}

int BotView::lead_over(const GuardianPlan& plan) const {
  Hero hero = me_;
  Guardian guardian(plan);
  hero.battle = guardian.battle =
      std::make_shared<const Battle>(Battle{.attacker = {hero.id}, .defender = {guardian.id}});
  return sum_of(count_bonuses(state_, hero, guardian)) - sum_of(count_bonuses(state_, guardian, hero));
}

bool BotView::can(const HeroCommand& command) const {
  return !check_visible(state_, me_, command);
}

std::optional<HeroCommand> BotView::first_possible(const std::vector<HeroCommand>& commands) const {
  const auto* found = find_where(commands, [&](const HeroCommand& command) { return can(command); });
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

}  // namespace heraldo::heroes
