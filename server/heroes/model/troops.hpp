#pragma once

#include <array>
#include <vector>

#include "core/lists.hpp"
#include "core/words.hpp"

namespace heraldo::heroes {

using Tier = int;
inline constexpr Tier top_tier = 5;
inline constexpr std::array<Tier, top_tier> all_tiers{1, 2, 3, 4, 5};

template <class T>
struct ByTier {
  std::array<T, top_tier> values{};

  T& operator[](Tier tier) { return values.at(static_cast<std::size_t>(tier - 1)); }
  const T& operator[](Tier tier) const { return values.at(static_cast<std::size_t>(tier - 1)); }
  bool operator==(const ByTier&) const = default;
};

// Units of each tier. Every count above zero is one regiment.
using Troops = ByTier<int>;

inline int regiments_in(const Troops& troops) {
  return count_where(troops.values, [](int units) { return units > 0; });
}

// Lowest first.
inline std::vector<Tier> tiers_in(const Troops& troops) {
  std::vector<Tier> tiers;
  for (const Tier tier : all_tiers) {
    if (troops[tier] > 0) tiers.push_back(tier);
  }
  return tiers;
}

enum class Force { army, reserve };
constexpr auto words(Force /*tag*/) {
  return word_list("army", "reserve");
}
constexpr Force other_than(Force force) {
  return force == Force::army ? Force::reserve : Force::army;
}

}  // namespace heraldo::heroes
