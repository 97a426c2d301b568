#pragma once

#include "core/json_writer.hpp"
#include "heroes/model/state.hpp"

namespace heraldo::heroes {

template <class T>
void to_json(Json& out, const ByTier<T>& table) {
  out = table.values;
}

template <class T>
void write_value(JsonWriter& out, const ByTier<T>& table) {
  out.value(table.values);
}

template <class T>
void from_json(const Json& in, ByTier<T>& table) {
  in.get_to(table.values);
}

HERALDO_JSON(Resources, raw, traded)
HERALDO_JSON(Job, city, work, building, level)
HERALDO_JSON(Need, building, level)
HERALDO_JSON(PropCounts, mines, mine_stock, stars, artifacts)
HERALDO_JSON(Wish, side, skills, group)
HERALDO_JSON(Holdings, level, skills, star, army, reserve, resources, artifacts, machines, magic)
HERALDO_JSON(Bonus, source, tier, amount)
HERALDO_JSON(Question, id, kind, tiers, fallback)
HERALDO_JSON(SkillRoll, hero, skill, face, success, tier, units)
HERALDO_JSON(BattleRoll, hero, face, typed, reroll)
HERALDO_JSON(Loot, resources, artifacts, resources_lost, artifacts_dropped)
HERALDO_JSON(Sacrifice, tier, units)

}  // namespace heraldo::heroes
