#pragma once

#include <cmath>

#include "core/random.hpp"
#include "heroes/model/terms.hpp"

// The park that bots imagine, the same for both sides: 300 m by 200 m, with a home city at each end.

namespace heraldo::heroes {

// Metres from the middle city.
struct Spot {
  int east = 0;
  int north = 0;
};

inline constexpr Spot park_corner{150, 100};

inline constexpr Spot guardians_lair{0, -60};

inline double metres_between(Spot from, Spot to) {
  const int east = to.east - from.east;
  const int north = to.north - from.north;
  return std::sqrt(east * east + north * north);
}

inline Spot spot_of(CityId city) {
  if (city == CityId::middle) return {};
  return {city == CityId::west ? -park_corner.east : park_corner.east, 0};
}

// Mines come in pairs, opposite each other. An odd one out is as far from either home.
inline Spot spot_of_mine(int mine, int mines) {
  if (mine == mines && mines % 2 == 1) return {0, 80};
  const int pair = (mine - 1) / 2;
  // The strides scatter the pairs, with no two on one spot.
  const Spot eastern{75 - pair * 37 % 60, 80 - pair * 149 % 160};
  return mine % 2 == 0 ? eastern : Spot{-eastern.east, -eastern.north};
}

inline Spot any_spot(Random& random) {
  return {random.between(-park_corner.east, park_corner.east),
          random.between(-park_corner.north, park_corner.north)};
}

}  // namespace heraldo::heroes
