#include "heroes/rules/battle_steps.hpp"
#include "heroes/rules/commands.hpp"
#include "heroes/rules/referee_commands.hpp"
#include "heroes/rules/steps.hpp"
#include "heroes/rules/targets.hpp"

// Under `field_fights`: the loser's word settles a fight, and the winner's only asks for it.

namespace heraldo::heroes {
namespace {

// Time has passed since the fight, so the other may be out of play by now.
MaybeRefusal check_report(const State& state, const Hero& hero, const HeroId& target) {
  if (!state.rules().field_fights) {
    return refuse(RefusalCode::invalid, "This game is played without the house rule field_fights.");
  }
  auto refusal = check_enemy(state, hero, target);
  const bool is_out = refusal && refusal->code == RefusalCode::target_out_of_play;
  if (is_out && state.hero(target).status != Status::removed) return accepted;
  return refusal;
}

// The loser cannot fight again until it is back in play, so a claim made by then is of the fight conceded.
const Concession* concession_for(const State& state, const Hero& winner, const ClaimWin& claim) {
  return find_where(state.hero(claim.target).concessions, [&](const Concession& each) {
    if (each.winner != winner.id) return false;
    return !each.back_at || (!each.claimed && claim.done < *each.back_at);
  });
}

}  // namespace

MaybeRefusal check(const State& state, const Hero& hero, const Concede& command) {
  if (auto refusal = check_report(state, hero, command.target)) return refusal;
  // The referee, or another of the hero's phones, got there while this one waited for a signal.
  const bool is_known = std::ranges::any_of(hero.concessions, [&](const Concession& each) {
    return each.winner == command.target && command.done < each.at;
  });
  if (is_known) return refuse(RefusalCode::no_gain, "That fight has been settled already.");
  return accepted;
}

MaybeRefusal check_secret(const State& state, const Hero& /*hero*/, const Concede& command) {
  if (state.hero(command.target).in_battle) return refuse(RefusalCode::target_in_battle);
  return accepted;
}

void perform(Play& play, const Hero& hero, const Concede& command) {
  give_field_verdict(play, play.hero(command.target), hero, command.tier);
}

MaybeRefusal check(const State& state, const Hero& hero, const ClaimWin& command) {
  return check_report(state, hero, command.target);
}

MaybeRefusal check_secret(const State& state, const Hero& hero, const ClaimWin& command) {
  if (concession_for(state, hero, command) != nullptr) return accepted;
  if (state.hero(command.target).in_battle) return refuse(RefusalCode::target_in_battle);
  return accepted;
}

void perform(Play& play, const Hero& hero, const ClaimWin& command) {
  if (const Concession* conceded = concession_for(play.state(), hero, command)) {
    return play.emit(ClaimMatched{hero.id, command.target, conceded->ref});
  }
  play.emit(WinClaimed{hero.id, command.target, command.tier, play.now() + play.rules().seconds.claim});
}

MaybeRefusal check(const State& state, const Hero& hero, const DenyClaim& command) {
  if (auto refusal = check_report(state, hero, command.target)) return refusal;
  const Claim* claim = state.find_claim(command.target, hero.id);
  if (claim == nullptr) return refuse(RefusalCode::missing, Thing::claim);
  if (claim->state == ClaimState::denied) return refuse(RefusalCode::no_gain);
  return accepted;
}

void perform(Play& play, const Hero& hero, const DenyClaim& command) {
  play.emit(ClaimDenied{hero.id, command.target});
}

// Unlike a `concede` in the loser's name, it works in a pause, and on a loser at work or out of play.
MaybeRefusal carry_out(Play& play, const SettleClaim& command) {
  const Claim* claim = play.state().find_claim(command.hero, command.target);
  if (claim == nullptr) return refuse(RefusalCode::missing, Thing::claim);
  if (!command.upheld) {
    play.emit(ClaimDropped{command.hero, command.target});
    return accepted;
  }
  const Hero& winner = play.hero(command.hero);
  const Hero& loser = play.hero(command.target);
  if (winner.in_battle || loser.in_battle) return refuse(RefusalCode::target_in_battle);
  give_field_verdict(play, winner, loser, claim->tier);
  return accepted;
}

void drop_claims(Play& play, const Hero& hero) {
  const std::vector<Claim> claims = play.state().claims;
  for (const Claim& claim : claims) {
    if (claim.hero == hero.id || claim.target == hero.id) play.emit(ClaimDropped{claim.hero, claim.target});
  }
}

}  // namespace heraldo::heroes
