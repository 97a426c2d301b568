#pragma once

#include <map>

#include "core/schema.hpp"
#include "heroes/model/head_counts.hpp"

// The values that commands take, beyond plain words and numbers.

namespace heraldo::heroes {

using TierNumber = Whole<1, top_tier>;

// The game's own limits are the rules' to check. This one keeps sums far from overflow.
inline constexpr int largest_holding = 1'000'000;
using Amount = Whole<0, largest_holding>;

struct DifferentTiers : std::vector<Tier> {
  DifferentTiers(std::vector<Tier> tiers = {}) : std::vector<Tier>(std::move(tiers)) {}

  void read(const Value& value);
  static Json schema(Schemas& schemas);
};

struct DifferentSkills : std::vector<SkillKey> {
  void read(const Value& value);
};

// A list replaces all of a hero's skills. An object learns (true) or forgets (false) those that it names.
struct SkillsChange {
  std::optional<DifferentSkills> all;
  std::vector<std::pair<SkillKey, bool>> knows;  // in the order of the table

  std::vector<SkillKey> named() const;
  void read(const Value& value);
  static Json schema(Schemas& schemas);
};

// In each of these changes, what is left out stays as it is.
struct ResourcesChange {
  std::optional<Amount> raw;
  std::optional<Amount> traded;

  Resources applied_to(const Resources& held) const {
    return {raw.value_or(held.raw), traded.value_or(held.traded)};
  }
};
HERALDO_STRUCT_WITH_OPTIONAL(ResourcesChange, (), (raw, traded))

struct HoldingsChange {
  std::optional<Whole<1, largest_holding>> level;
  SkillsChange skills;
  std::optional<bool> star;
  ByTier<std::optional<Amount>> army;
  ByTier<std::optional<Amount>> reserve;
  ResourcesChange resources;
  std::optional<Whole<0, 100>> artifacts;
  std::optional<Amount> machines;
  std::optional<Amount> magic;
};
HERALDO_STRUCT_WITH_OPTIONAL(HoldingsChange, (),
                             (level, skills, star, army, reserve, resources, artifacts, machines, magic))

struct CityChange {
  std::map<Building, Amount> buildings;
  ResourcesChange store;
};
HERALDO_STRUCT_WITH_OPTIONAL(CityChange, (), (buildings, store))

// A wish as a roster or `add_hero` words it.
struct WishRequest {
  static constexpr bool null_is_absent = true;
  std::optional<Side> side;
  std::optional<Label<60>> group;
  DifferentSkills skills;
  std::map<Side, DifferentSkills> skills_by_side;
  HeadCounts people;

  static void validate(Fields& fields);
  // Throws BadInput for a skill that the game lacks, or that is not open to its side.
  Wish wish(const HouseRules& rules) const;
};
HERALDO_STRUCT_WITH_OPTIONAL(WishRequest, (), (side, group, skills, skills_by_side, people))

}  // namespace heraldo::heroes
