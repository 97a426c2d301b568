#include "heroes/bots/bot_player.hpp"
#include "heroes/bots/fighting.hpp"

// Which task comes next.

namespace heraldo::heroes {
namespace {

constexpr int heroes_for_each_guard = 3;
constexpr GameTime rest_after_a_watch = 5min;

}  // namespace

BotPlayer::Task BotPlayer::next_task(const BotView& view, GameTime now) {
  const Hero& me = view.me();
  const Habits habits = habits_of(strategy_);
  const CityId home = base(view);
  if (me.entrenched && now < watch_ends_) return {TaskKind::guard, *me.entrenched};
  const auto here = nearest_city(view, true);
  if (here && metres_between(spot_.value(), spot_of(*here)) == 0 && should_guard(view, *here, now)) {
    return {TaskKind::guard, *here};
  }
  if (carried(view) > 0 && !is_ready_to_march(view)) return {TaskKind::spend, home};
  if (is_ready_to_march(view)) {
    if (me.pacified) return {TaskKind::come_back, here.value_or(home)};
    if (const auto city = nearest_city(view, false)) return {TaskKind::besiege, *city};
  }

  const auto mine = nearest_mine(view);
  // A win costs a regiment, which only a mine can replace.
  if (mine && now >= next_challenge_ && best_challenge(view)) return {TaskKind::challenge};
  const bool can_hunt = regiments_in(me.army) > 0 && !me.pacified;
  if ((misses_star(me) || misses_artifacts(view)) && random_.chance(habits.searches))
    return {TaskKind::search};
  if (can_hunt && random_.chance(habits.hunts)) return {TaskKind::hunt};
  // The guard has first call on the store.
  const int kept = view.guard_of(home) != nullptr ? 1 : 0;
  const bool store_has_spare = view.owns(home) && view.own_city(home).store.total() > kept;
  if (mine && !(store_has_spare && random_.chance(0.5))) return {.kind = TaskKind::fetch, .mine = *mine};
  return {TaskKind::spend, home};
}

bool BotPlayer::is_ready_to_march(const BotView& view) const {
  if (regiments_in(view.me().army) < view.rules().limits.siege_regiments) return false;
  const bool has_free_city = !view.owner(CityId::middle) && strategy_ != Strategy::build;
  return extras_due_ <= 0 || has_free_city || !nearest_mine(view);
}

bool BotPlayer::misses_artifacts(const BotView& view) const {
  const Hero& me = view.me();
  const int of_use = me.most_wielded(view.rules());
  return !artifacts_gone_ && size_of(me.artifacts) < of_use && me.room_for_artifacts(view.rules()) > 0;
}

bool BotPlayer::should_guard(const BotView& view, CityId city, GameTime now) const {
  const Hero& me = view.me();
  const HouseRules& rules = view.rules();
  const bool rested = watch_ends_ == 0s || now >= watch_ends_ + rest_after_a_watch / rules.bot_speed.value;
  if (me.entrenched || !rested || regiments_in(me.army) == 0) return false;
  // With little or nothing left to mine, troops that stay at home can never win.
  if (view.resources_are_scarce() || !nearest_mine(view)) return false;
  if (const Hero* guard = view.guard_of(city)) {
    return !guard->in_battle && estimated_strength(rules, me) > 2 * estimated_strength(rules, *guard);
  }
  // The enemy is likely as far along as we are, and can lay no siege before that.
  const int dwelling = view.own_city(base(view)).buildings[Building::dwelling];
  if (dwelling < rules.limits.siege_regiments - 1) return false;
  const std::vector<const Hero*> allies = view.allies();
  const int guards = count_where(allies, [](const Hero* ally) { return ally->entrenched.has_value(); });
  const int wanted = (size_of(allies) + 2) / heroes_for_each_guard;
  return guards < wanted && (city == base(view) || view.guard_of(base(view)) != nullptr);
}

// The side's city with the best troops on offer; a home city among equals.
CityId BotPlayer::base(const BotView& view) const {
  std::optional<CityId> best;
  const auto dwelling = [&](CityId city) { return view.own_city(city).buildings[Building::dwelling]; };
  for (const CityId city : every<CityId>()) {
    if (!view.owns(city)) continue;
    if (!best || dwelling(city) > dwelling(*best)) best = city;
  }
  return best.value_or(CityId::middle);
}

std::optional<CityId> BotPlayer::nearest_city(const BotView& view, bool own) const {
  std::optional<CityId> nearest;
  const auto distance = [&](CityId city) { return metres_between(spot_.value(), spot_of(city)); };
  for (const CityId city : every<CityId>()) {
    if (view.owns(city) == own && (!nearest || distance(city) < distance(*nearest))) nearest = city;
  }
  return nearest;
}

// By the length of the trip there and on to the base.
std::optional<int> BotPlayer::nearest_mine(const BotView& view) const {
  const Spot home = spot_of(base(view));
  std::optional<int> nearest;
  double shortest = 0;
  for (int mine = 1; mine <= view.mines(); ++mine) {
    const Spot there = spot_of_mine(mine, view.mines());
    const double trip = metres_between(spot_.value(), there) + metres_between(there, home);
    if (dry_mines_.contains(mine) || view.is_closed(mine) || (nearest && trip >= shortest)) continue;
    nearest = mine;
    shortest = trip;
  }
  return nearest;
}

}  // namespace heraldo::heroes
