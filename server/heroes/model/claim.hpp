#pragma once

#include "heroes/model/timer.hpp"
#include "heroes/model/troops.hpp"

// The two reports of a fight in the field, which may arrive in either order.

namespace heraldo::heroes {

// In the last two it is with the referee.
HERALDO_ENUM(ClaimState, asked, denied, unanswered)

// A hero's word that it beat `target`, who has yet to concede.
struct Claim {
  static constexpr bool null_is_absent = true;
  Ref ref;
  HeroId hero;
  HeroId target;
  std::optional<Tier> tier;  // the regiment that the winner would give up
  GameTime at_ms{};
  GameTime until_ms{};
  ClaimState state{};

  bool operator==(const Claim&) const = default;
};
HERALDO_STRUCT(Claim, ref, hero, target, tier, at_ms, until_ms, state)

// A fight that a hero conceded, kept so that a late report of it is not taken for another fight.
struct Concession {
  Ref ref;
  HeroId winner;
  GameTime at{};
  bool claimed = false;
  std::optional<GameTime> back_at;  // when the loser was in play again, and so could lose another

  bool operator==(const Concession&) const = default;
};

}  // namespace heraldo::heroes
