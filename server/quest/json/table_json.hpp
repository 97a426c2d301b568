#pragma once

#include "core/json.hpp"
#include "quest/table.hpp"

namespace heraldo::quest {

HERALDO_JSON(Figure, id, space, standing)
HERALDO_JSON(Player, hero, colour, movement, backs, away)
HERALDO_JSON(Ring, place, space)
HERALDO_JSON(Turn, number, hero, step, partners)
HERALDO_JSON(Question, id, kind, asked, waiting, since_ms, until_ms)
HERALDO_JSON(Venture, space, arrivals)
HERALDO_JSON(Force, cards, doubled)
HERALDO_JSON(Pledge, hero, force, total)
HERALDO_JSON(Table, players, figures, dragon, wizard, ring, key, discard, adventures, revealed, turn,
             question, venture, pledges, threat, ward)

}  // namespace heraldo::quest
