#pragma once

#include <map>

#include "heroes/rules/play.hpp"

namespace heraldo::heroes {

// Sides at random, as even as the given sides and the groups allow.
std::map<HeroId, Side> deal_sides(Play& play, std::map<HeroId, Side> given);

}  // namespace heraldo::heroes
