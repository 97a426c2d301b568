#pragma once

#include <map>

#include "core/game.hpp"
#include "heroes/model/hero.hpp"

namespace heraldo::heroes {

// How many people play each hero that several share. The host adds it to a deal and to a late join.
using HeadCounts = std::map<HeroId, Whole<1, largest_patrol>>;

inline int people_playing(const Hero& hero, const HeadCounts& people) {
  if (hero.status == Status::removed) return 0;
  const auto counted = people.find(hero.id);
  return counted != people.end() ? counted->second.value : 1;
}

}  // namespace heraldo::heroes
