#include "heroes/bots/fighting.hpp"
#include "heroes/replay/odds.hpp"

// Gains and losses are weighed in points of a battle's bonus.

namespace heraldo::heroes {
namespace {

constexpr int worth_of_a_resource = 2;
constexpr int cost_of_time_out = 3;
// Unlike troops and artifacts, a level is never lost.
constexpr int lifetimes_of_a_level = 2;

int gain_from_winning(const HouseRules& rules, const Hero& me, const GuardianPrize& prize) {
  const int of_use = std::max(0, me.most_wielded(rules) - size_of(me.artifacts));
  int gain = std::min(prize.artifacts.value, of_use) * rules.bonuses.artifact +
             std::min(prize.resources.value, me.room_for_resources(rules)) * worth_of_a_resource;
  if (me.level < rules.limits.level) gain += lifetimes_of_a_level * rules.bonuses.level;
  if (!me.knows("first_aid"_skill)) gain -= rules.bonuses.tiers[tiers_in(me.army).front()];
  return gain;
}

int loss_from_losing(const HouseRules& rules, const Hero& me) {
  int loss = cost_of_time_out + size_of(me.artifacts) * rules.bonuses.artifact +
             me.resources.total() * worth_of_a_resource;
  for (const Tier tier : tiers_in(me.army)) loss += rules.bonuses.tiers[tier];
  return loss;
}

}  // namespace

std::optional<Challenge> best_challenge(const BotView& view) {
  const Hero& me = view.me();
  std::optional<Challenge> best;
  double best_worth = 0;
  for (const Guardian& guardian : view.guardians()) {
    const Challenge challenge{guardian.plan.guardian};
    if (!view.can(challenge)) continue;
    const Leader leader = me.knows("leadership"_skill) ? Leader::attacker : Leader::nobody;
    const double odds = attacker_odds(view.lead_over(guardian.plan), view.rules().dice.battle, leader);
    const double worth = odds * gain_from_winning(view.rules(), me, guardian.plan.prize) -
                         (1 - odds) * loss_from_losing(view.rules(), me);
    // Among equals the first key wins, since a view and the state list guardians in different orders.
    const bool ties = best && worth == best_worth && challenge.guardian < best->guardian;
    if (worth <= best_worth && !ties) continue;
    best = challenge;
    best_worth = worth;
  }
  return best;
}

}  // namespace heraldo::heroes
