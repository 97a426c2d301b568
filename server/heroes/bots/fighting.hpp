#pragma once

#include "core/random.hpp"
#include "heroes/bots/bot_view.hpp"
#include "heroes/bots/strategy.hpp"

namespace heraldo::heroes {

// A rough measure of a hero's bonuses against an unknown enemy.
int estimated_strength(const HouseRules& rules, const Hero& hero);

// What to do to an enemy who is within reach, if anything.
std::optional<HeroCommand> on_meeting(const BotView& view, Strategy strategy, const HeroId& enemy);

// The guardian that is most worth the risk, if any is.
std::optional<Challenge> best_challenge(const BotView& view);

// For a hero who has an open question.
Choose answer_question(const BotView& view, Random& random);

// A regiment that would bring an ally in that city nearer to a siege than the giver is.
std::optional<HeroCommand> pool_troops(const BotView& view, CityId city);

}  // namespace heraldo::heroes
