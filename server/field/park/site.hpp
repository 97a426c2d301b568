#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bad_input.hpp"
#include "core/describe.hpp"
#include "field/point.hpp"
#include "field/terrain.hpp"

namespace heraldo::field {

inline constexpr double narrowest_site = 20;
inline constexpr double widest_site = 5000;
inline constexpr std::size_t most_patches = 500;
inline constexpr std::size_t most_corners = 4000;
inline constexpr std::size_t most_access_points = 64;

HERALDO_ENUM(City, west, east, middle)

struct Patch {
  Terrain kind;
  Ring polygon;

  bool operator==(const Patch&) const = default;
};
HERALDO_STRUCT(Patch, kind, polygon)

struct AccessPoint {
  Point at;
  double radius;

  bool reaches(Point place, double margin = 0) const { return distance(place, at) <= radius - margin; }
  bool operator==(const AccessPoint&) const = default;
};
HERALDO_STRUCT(AccessPoint, at, radius)

// Ties a site to the globe: the longitude (x) and latitude (y) of its point 0, 0.
struct Origin {
  Point degrees;

  Point to_metres(Point place) const;
  // To the centimetre.
  Ring to_metres(Ring places) const;
  Point to_degrees(Point at) const;
  bool operator==(const Origin&) const = default;
};

struct Site {
  Ring outline;
  std::vector<Patch> terrain;
  ByWord<City, std::optional<Point>> cities;
  // Empty if the signal reaches everywhere.
  std::vector<AccessPoint> wifi;
  std::optional<Origin> origin;
  // The game's house rule, under which only the cities need a signal. No site's file has it.
  bool field_fights = false;

  bool in_reach(Point at, double margin = 0) const;
  // The impassable terrain at a point, unless a crossing spans it.
  std::optional<Terrain> barrier_at(Point at) const;
  bool operator==(const Site&) const = default;
};

HERALDO_ENUM(SiteFlaw, self_crossing, no_area, too_large, too_detailed, too_small, crowded, city_outside,
             city_impassable, unreachable, no_open_ground, homes_too_close)

// Why no plan can be made for a site, and where to look.
struct ImpossibleSite : BadInput {
  ImpossibleSite(const Site& site, SiteFlaw found, const std::string& reason, Point place);

  SiteFlaw flaw;
  Point at;
};

// Throws ImpossibleSite for the flaws that show without walking the ground.
void check_site(const Site& site);

}  // namespace heraldo::field
