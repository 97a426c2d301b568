#pragma once

#include "core/words.hpp"

namespace heraldo::heroes {

// The keys of a view, by who sees them.
// clang-format off
HERALDO_ENUM(Section,
  winner, ending, victory_pending, ends_at_ms, rules, skills, props,  // everyone
  guardians,                                                          // everyone, once one has been added
  icons,                                                              // everyone, if the game has its own
  heroes, cities,                                                     // everyone in part, and one side whole
  can, battle, news, reports,                                         // one hero
  hero_can, hero_battle,                                              // marshals, for every hero
  fight_cards,                                                        // each its hero, and the referee
  mines, field,                                                       // the referee, and everyone after the end
  proclamations, agenda,                                              // everyone, and the referee; absent while empty
  claims,                                                             // the referee; a hero has those that name it
  last_battle, timers, battles, pending_winner                       // the referee; a hero has its own last_battle
)
// clang-format on

}  // namespace heraldo::heroes
