#include "heroes/bots/bot_player.hpp"
#include "heroes/bots/fighting.hpp"
#include "heroes/bots/shopping.hpp"

// What a bot does when it gets there.

namespace heraldo::heroes {
namespace {

constexpr double chance_of_a_find = 0.6;
constexpr double chance_of_supplying_a_strong_guard = 0.2;
constexpr GameTime length_of_a_watch = 20min;
constexpr GameTime between_challenges = 10min;

}  // namespace

std::optional<HeroCommand> BotPlayer::do_task(const BotView& view, const Task& task, GameTime now) {
  switch (task.kind) {
    case TaskKind::fetch:
      return fetch(view, task.mine);
    case TaskKind::spend:
      return view.owns(task.city) ? spend(view, task.city) : std::nullopt;
    case TaskKind::search:
      return search(view);
    case TaskKind::hunt:
      return std::nullopt;
    case TaskKind::challenge:
      next_challenge_ = now + between_challenges / view.rules().bot_speed.value;
      return best_challenge(view);
    case TaskKind::besiege:
      return view.first_possible({Siege{task.city}});
    case TaskKind::guard:
      return view.owns(task.city) ? stand_guard(view, task.city, now) : std::nullopt;
    case TaskKind::come_back:
      return view.first_possible({Return{task.city}});
  }
  return std::nullopt;
}

std::optional<HeroCommand> BotPlayer::fetch(const BotView& view, int mine) {
  const Hero& me = view.me();
  if (view.is_closed(mine)) return std::nullopt;
  if (view.rules().loose_resources) {
    balls_ = me.most_resources(view.rules());
    return std::nullopt;
  }
  if (!view.can(TakeResource{mine})) return std::nullopt;
  if (me.room_for_resources(view.rules()) > 1 && !dry_mines_.contains(mine)) {
    task_ = Task{.kind = TaskKind::fetch, .mine = mine};
  }
  return reach_for(me, TakeResource{mine});
}

std::optional<HeroCommand> BotPlayer::spend(const BotView& view, CityId city) {
  if (!should_supply_guard(view, city)) {
    if (auto purchase = buy(view, city)) return purchase;
  }
  if (carried(view) > 0) return deposit(city);
  return nearest_mine(view) ? std::nullopt : pool_troops(view, city);
}

// A guard cannot fetch, so with an empty store it depends on what others leave there.
bool BotPlayer::should_supply_guard(const BotView& view, CityId city) {
  const Hero* guard = view.guard_of(city);
  if (guard == nullptr || guard == &view.me() || view.own_city(city).store.total() > 0) return false;
  return regiments_in(guard->army) < 2 || random_.chance(chance_of_supplying_a_strong_guard);
}

std::optional<HeroCommand> BotPlayer::buy(const BotView& view, CityId city) {
  const Shopper shopper{view, strategy_, city, balls_ > 0 ? Pay::hand : Pay::store};
  std::optional<HeroCommand> purchase = next_essential(shopper);
  if (!purchase) {
    purchase = next_extra(shopper, random_);
    if (purchase) --extras_due_;
  }
  if (purchase && balls_ > 0) --balls_;
  return purchase;
}

Deposit BotPlayer::deposit(CityId city) {
  // The count is only of loose balls, but a command's is never less than one.
  const int count = std::max(1, balls_);
  balls_ = 0;
  return {city, count};
}

HeroCommand BotPlayer::reach_for(const Hero& me, const HeroCommand& take) {
  held_ = me;
  reached_for_ = take;
  return take;
}

std::optional<HeroCommand> BotPlayer::search(const BotView& view) {
  std::vector<HeroCommand> finds;
  if (misses_star(view.me())) finds.emplace_back(TakeStar{});
  if (misses_artifacts(view)) finds.emplace_back(TakeArtifact{});
  if (finds.empty() || !random_.chance(chance_of_a_find)) return std::nullopt;
  return reach_for(view.me(), random_.pick(finds));
}

std::optional<HeroCommand> BotPlayer::stand_guard(const BotView& view, CityId city, GameTime now) {
  if (view.me().entrenched != city) {
    if (!should_guard(view, city, now)) return std::nullopt;
    watch_ends_ = now + length_of_a_watch / view.rules().bot_speed.value;
    return Entrench{city, view.guard_of(city) != nullptr};
  }
  if (carried(view) > 0) return deposit(city);
  if (view.own_city(city).store.total() == 0) return std::nullopt;
  const Shopper shopper{view, Strategy::build, city, Pay::store};
  const auto essential = next_essential(shopper);
  return essential ? essential : next_for_guard(shopper, random_);
}

}  // namespace heraldo::heroes
