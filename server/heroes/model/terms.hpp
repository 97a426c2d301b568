#pragma once

#include <array>
#include <optional>

#include "core/lists.hpp"
#include "core/moment.hpp"
#include "core/words.hpp"

namespace heraldo::heroes {

using HeroId = SeatId;

inline constexpr int fewest_heroes = 2;
inline constexpr int most_heroes = 200;

enum class Side { good, evil };
constexpr auto words(Side /*tag*/) {
  return word_list("good", "evil");
}
constexpr Side enemy_of(Side side) {
  return side == Side::good ? Side::evil : Side::good;
}

enum class CityId { west, east, middle };
constexpr auto words(CityId /*tag*/) {
  return word_list("west", "east", "middle");
}

enum class Building { hall, walls, towers, dwelling, horde, guild, smithy, altar, market };
constexpr auto words(Building /*tag*/) {
  return word_list("hall", "walls", "towers", "dwelling", "horde", "guild", "smithy", "altar", "market");
}
using Buildings = ByWord<Building, int>;

enum class Status { active, defeated, respawning, fled, frozen, benched, removed };
constexpr auto words(Status /*tag*/) {
  return word_list("active", "defeated", "respawning", "fled", "frozen", "benched", "removed");
}

enum class Work { build, study, trade };
constexpr auto words(Work /*tag*/) {
  return word_list("build", "study", "trade");
}

// Work under way. `level` is what it will give: the building's level, the diploma, or a trade's yield.
struct Job {
  CityId city{};
  Work work{};
  std::optional<Building> building;
  int level = 0;

  bool operator==(const Job&) const = default;
};

enum class Winner { good, evil, draw };
constexpr auto words(Winner /*tag*/) {
  return word_list("good", "evil", "draw");
}
constexpr Winner winner_for(Side side) {
  return side == Side::good ? Winner::good : Winner::evil;
}

enum class Ending { conquest, time, referee };
constexpr auto words(Ending /*tag*/) {
  return word_list("conquest", "time", "referee");
}

struct Result {
  Winner winner{};
  Ending ending{};

  bool operator==(const Result&) const = default;
};

}  // namespace heraldo::heroes
