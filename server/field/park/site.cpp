#include "field/park/site.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "field/decimal.hpp"
#include "field/geometry.hpp"

namespace heraldo::field {
namespace {

// On the WGS 84 ellipsoid. Taking it as flat from there on costs about 0.1% across the widest site.
Point metres_in_a_degree(double latitude) {
  const double angle = latitude * full_turn / 360;
  return {111412.84 * std::cos(angle) - 93.5 * std::cos(3 * angle),
          111132.92 - 559.82 * std::cos(2 * angle) + 1.175 * std::cos(4 * angle)};
}

std::string place_in_words(const Site& site, Point at) {
  std::string metres = "[" + decimal(at.x) + ", " + decimal(at.y) + "]";
  if (!site.origin) return metres;
  const Point degrees = site.origin->to_degrees(at);
  return metres + " (longitude " + std::to_string(degrees.x) + ", latitude " + std::to_string(degrees.y) +
         ")";
}

void check_ring(const Site& site, const Ring& ring, const std::string& name) {
  const auto crossing = ring.size() > 3 ? self_crossing(ring) : std::nullopt;
  if (crossing) throw ImpossibleSite(site, SiteFlaw::self_crossing, name + " crosses itself", *crossing);
  if (ring.size() < 3 || area(ring) < 0.01) {
    throw ImpossibleSite(site, SiteFlaw::no_area, name + " encloses no ground", ring.front());
  }
}

void check_size(const Site& site) {
  std::size_t corners = site.outline.size();
  for (const Patch& patch : site.terrain) corners += patch.polygon.size();
  if (corners > most_corners || site.terrain.size() > most_patches || site.wifi.size() > most_access_points) {
    const std::string reason = "the site is past the limit of " + std::to_string(most_corners) +
                               " corners, " + std::to_string(most_patches) + " patches of terrain and " +
                               std::to_string(most_access_points) + " access points: simplify the one";
    throw ImpossibleSite(site, SiteFlaw::too_detailed, reason, site.outline.front());
  }
  const Segment span = widest_span(site.outline);
  const double width = distance(span.from, span.to);
  const std::string across = "the outline is " + decimal(width) + " m across, ";
  if (width > widest_site) {
    const std::string reason = across + "past the limit of " + decimal(widest_site) + " m; its far end is";
    throw ImpossibleSite(site, SiteFlaw::too_large, reason, span.to);
  }
  if (width < narrowest_site) {
    const std::string reason = across + "under the least of " + decimal(narrowest_site) +
                               " m (a site is in metres, and only GeoJSON in degrees); it starts";
    throw ImpossibleSite(site, SiteFlaw::too_small, reason, span.from);
  }
}

// Merging the terrain costs by the places where borders cross, which few corners can make by the thousand.
void check_overlaps(const Site& site) {
  constexpr int most_crossings = 5000;
  std::vector<Ring> borders;
  borders.reserve(site.terrain.size());
  for (const Patch& patch : site.terrain) borders.push_back(patch.polygon);
  const SegmentIndex index = SegmentIndex::of_rings(borders);
  const auto is_between_corners = [](double fraction) { return fraction > 1e-6 && fraction < 1 - 1e-6; };
  int counted_twice = 0;
  for (const Ring& ring : borders) {
    for (const Segment& edge : edges_of(ring)) {
      counted_twice += count_where(index.crossings(edge), is_between_corners);
      if (counted_twice <= 2 * most_crossings) continue;
      const std::string reason = "the terrain's borders cross each other more than " +
                                 std::to_string(most_crossings) + " times: simplify the one";
      throw ImpossibleSite(site, SiteFlaw::too_detailed, reason, edge.from);
    }
  }
}

}  // namespace

Point Origin::to_metres(Point place) const {
  const Point scale = metres_in_a_degree(degrees.y);
  return {std::remainder(place.x - degrees.x, 360) * scale.x, (place.y - degrees.y) * scale.y};
}

Ring Origin::to_metres(Ring places) const {
  for (Point& at : places) at = rounded(to_metres(at), 100);
  return places;
}

Point Origin::to_degrees(Point at) const {
  const Point scale = metres_in_a_degree(degrees.y);
  return {std::remainder(degrees.x + at.x / scale.x, 360), degrees.y + at.y / scale.y};
}

bool Site::in_reach(Point at, double margin) const {
  const auto reaches = [&](const AccessPoint& point) { return point.reaches(at, margin); };
  return wifi.empty() || std::any_of(wifi.begin(), wifi.end(), reaches);
}

std::optional<Terrain> Site::barrier_at(Point at) const {
  std::optional<Terrain> barrier;
  for (const Patch& patch : terrain) {
    if (!covers(patch.polygon, at)) continue;
    if (patch.kind == Terrain::crossing) return std::nullopt;
    if (passability(patch.kind) == Passability::impassable) barrier = patch.kind;
  }
  return barrier;
}

ImpossibleSite::ImpossibleSite(const Site& site, SiteFlaw found, const std::string& reason, Point place)
    : BadInput(reason + " at " + place_in_words(site, place)), flaw(found), at(place) {}

void check_site(const Site& site) {
  check_size(site);
  check_overlaps(site);
  check_ring(site, site.outline, "the outline");
  for (std::size_t index = 0; index < site.terrain.size(); ++index) {
    const Patch& patch = site.terrain[index];
    check_ring(site, patch.polygon, "terrain[" + std::to_string(index) + "] (" + name_of(patch.kind) + ")");
  }
  for (const City city : every<City>()) {
    const std::optional<Point> at = site.cities[city];
    if (!at) continue;
    const std::string subject = "the city " + name_of(city);
    if (!covers(site.outline, *at)) {
      throw ImpossibleSite(site, SiteFlaw::city_outside, subject + " is outside the outline", *at);
    }
    if (const auto barrier = site.barrier_at(*at)) {
      const std::string reason = subject + " is on impassable ground (" + name_of(*barrier) + ")";
      throw ImpossibleSite(site, SiteFlaw::city_impassable, reason, *at);
    }
  }
}

}  // namespace heraldo::field
