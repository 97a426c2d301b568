#include <stdexcept>

#include "heroes/apply/state_editor.hpp"

namespace heraldo::heroes {
namespace {

constexpr std::size_t most_concessions = 20;

void stop_waiting(State& state, const HeroId& claimant, const HeroId& target) {
  std::erase_if(state.hero(claimant).timers,
                [&](const Timer& timer) { return timer.kind == TimerKind::claim && timer.other == target; });
}

void send_to_referee(State& state, const HeroId& claimant, const HeroId& target, ClaimState why) {
  Claim* claim = state.find_claim(claimant, target);
  if (claim == nullptr) throw std::logic_error(claimant + " has claimed no win over " + target);
  claim->state = why;
  stop_waiting(state, claimant, target);
}

}  // namespace

void apply(StateEditor& game, const FightConceded& event) {
  const bool claimed = game.state.find_claim(event.target, event.hero) != nullptr;
  push_bounded(game.state.hero(event.hero).concessions,
               {game.moment.ref, event.target, game.moment.time, claimed}, most_concessions);
  apply(game, ClaimDropped{event.target, event.hero});
  apply(game, ClaimDropped{event.hero, event.target});
  apply(game, BattleBegan{event.target, event.hero});
}

void apply(StateEditor& game, const WinClaimed& event) {
  if (Claim* open = game.state.find_claim(event.hero, event.target)) {
    if (event.tier) open->tier = event.tier;
    return;
  }
  game.state.claims.push_back(
      {game.moment.ref, event.hero, event.target, event.tier, game.moment.time, event.until_ms});
  Timer wait = game.new_timer(TimerKind::claim, event.hero, event.until_ms);
  wait.other = event.target;
  game.state.hero(event.hero).timers.push_back(wait);
}

void apply(StateEditor& game, const ClaimMatched& event) {
  for (Concession& concession : game.state.hero(event.target).concessions) {
    if (concession.ref == event.battle) concession.claimed = true;
  }
}

void apply(StateEditor& game, const ClaimDenied& event) {
  send_to_referee(game.state, event.target, event.hero, ClaimState::denied);
}

void apply(StateEditor& game, const ClaimUnanswered& event) {
  send_to_referee(game.state, event.hero, event.target, ClaimState::unanswered);
}

void apply(StateEditor& game, const ClaimDropped& event) {
  std::erase_if(game.state.claims,
                [&](const Claim& claim) { return claim.hero == event.hero && claim.target == event.target; });
  stop_waiting(game.state, event.hero, event.target);
}

}  // namespace heraldo::heroes
