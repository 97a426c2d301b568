#pragma once

#include "heroes/events/describe_event.hpp"

// Fights that were settled in the field with the players' own dice, and reported later.

namespace heraldo::heroes {

// `hero` lost to `target`. It opens a battle, whose verdict follows, and closes the claims between the two.
struct FightConceded {
  HeroId hero;
  HeroId target;
};
HEROES_EVENT(FightConceded, "fight_conceded", hero, target)

// Claiming again changes only the `tier`.
struct WinClaimed {
  HeroId hero;
  HeroId target;
  std::optional<Tier> tier;
  GameTime until_ms{};
};
HEROES_EVENT(WinClaimed, "win_claimed", hero, target, tier, until_ms)

// A claim of a fight that `target` had conceded already, in the battle `battle`.
struct ClaimMatched {
  HeroId hero;
  HeroId target;
  Ref battle;
};
HEROES_EVENT(ClaimMatched, "claim_matched", hero, target, battle)

// `hero` denies the claim of `target`.
struct ClaimDenied {
  HeroId hero;
  HeroId target;
};
HEROES_EVENT(ClaimDenied, "claim_denied", hero, target)

struct ClaimUnanswered {
  HeroId hero;
  HeroId target;
};
HEROES_EVENT(ClaimUnanswered, "claim_unanswered", hero, target)

struct ClaimDropped {
  HeroId hero;
  HeroId target;
};
HEROES_EVENT(ClaimDropped, "claim_dropped", hero, target)

using ClaimEvent =
    std::variant<FightConceded, WinClaimed, ClaimMatched, ClaimDenied, ClaimUnanswered, ClaimDropped>;

}  // namespace heraldo::heroes
