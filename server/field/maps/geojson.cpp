#include "field/maps/geojson.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "field/geometry.hpp"
#include "field/maps/outline.hpp"
#include "field/maps/rings.hpp"
#include "field/terrain_words.hpp"

namespace heraldo::field {
namespace {

// A marker this near the park is meant for it, even if it has missed.
constexpr double marker_reach = 100;
// Terrain is cut off this far beyond the park. No round number, since edges must not lie along each other.
constexpr double kept_margin = 20.003;
constexpr std::size_t plenty_of_corners = 200;

// Surveyors and GPS receivers give far more corners than a game can use.
Ring plain_ring(const Ring& ring) {
  if (ring.size() <= plenty_of_corners) return tidy(ring);
  const Ring fewer = tidy(simplified(ring, 0.25));
  return fewer.size() < 3 || self_crossing(fewer) ? tidy(ring) : fewer;
}

Site site_within(const Feature& outline) {
  const Ring& edge = outline.rings.front();
  if (std::abs(edge.front().y) > 84) throw BadInput("the outline is too near a pole");
  const Origin first_corner{edge.front()};
  const Origin origin{rounded(first_corner.to_degrees(bounds(first_corner.to_metres(edge)).least), 1e7)};
  Site site{.outline = plain_ring(origin.to_metres(edge)), .origin = origin};
  if (outline.is_walked) site.outline = smoothed_walk(origin.to_metres(edge));
  // Either is a flaw that the check throws for, in its own words.
  if (site.outline.size() < 3 || site.outline.size() > most_corners) check_site(site);
  for (std::size_t hole = 1; hole < outline.rings.size(); ++hole) {
    site.terrain.push_back({Terrain::off_limits, plain_ring(origin.to_metres(outline.rings[hole]))});
  }
  return site;
}

// Adds features to a site. Each method gives the reason if it leaves its feature out.
class SiteMaker {
 public:
  explicit SiteMaker(Site& site) : site_(site), origin_(site.origin.value()), park_(bounds(site.outline)) {}

  std::optional<Omission> add(const Feature& feature) {
    if (feature.form == Feature::Form::none) return Omission::no_shape;
    const Classification& classification = feature.classification;
    const Ring shape = origin_.to_metres(feature.rings.front());
    if (feature.form == Feature::Form::point) return add_point(feature, shape.front());
    if (!park_.grown(classification.width + 1).overlaps(bounds(shape))) return Omission::away;

    const std::vector<Ring> rings = rings_of(feature, shape);
    if (rings.empty()) return Omission::away;
    if (classification.is_underground) return Omission::underground;
    if (!classification.terrain) {
      check_kind(feature);
      return Omission::no_terrain;
    }
    // In a park that is all wood no way is slower than another, and the cities must stand somewhere.
    const bool is_backdrop =
        classification.is_from_osm && passability(*classification.terrain) == Passability::difficult;
    if (is_backdrop && cover_the_park(rings)) return Omission::everywhere;
    for (const Ring& ring : rings) site_.terrain.push_back({*classification.terrain, ring});
    // The check throws, and names the limit.
    if (site_.terrain.size() > most_patches_read) check_site(site_);
    return std::nullopt;
  }

 private:
  // A slip in a `kind` must not turn a lake into a lawn.
  static void check_kind(const Feature& feature) {
    if (!feature.tags->has("kind") || feature.classification.is_from_osm ||
        feature.classification.outline_rank >= OutlineRank::park)
      return;
    try {
      read_terrain(Value(Json(feature.tags->text("kind")), "the kind of " + feature.path));
    } catch (const BadInput& error) {
      throw UnreadableMap(MapFault::unknown_kind, error.what());
    }
  }

  // Those that touch the park.
  std::vector<Ring> rings_of(const Feature& feature, Ring shape) const {
    const Classification& classification = feature.classification;
    std::vector<Ring> rings;
    // A polygon that is only fenced is the fence, and not the ground inside.
    const bool is_an_enclosure = classification.is_linear && classification.terrain == Terrain::obstacle;
    if (feature.form == Feature::Form::line || is_an_enclosure) {
      if (feature.form == Feature::Form::polygon) shape.push_back(shape.front());
      // A bridge has to reach past banks whose width is a guess.
      const double overhang =
          std::max(classification.width / 2, classification.terrain == Terrain::crossing ? 3.0 : 0.0);
      rings = strips_along(shape, classification.width, overhang);
    } else if (classification.terrain) {
      rings = pieces_within(plain_ring(shape), open_holes(feature), park_.grown(kept_margin));
    } else {
      rings = {shape};
    }
    std::erase_if(rings, [&](const Ring& ring) {
      return !park_.overlaps(bounds(ring)) || gap_between(ring, site_.outline) > 0;
    });
    return rings;
  }

  // A clearing stays open. An island or a courtyard is filled, since nobody can reach it, unless it is the
  // park.
  std::vector<Ring> open_holes(const Feature& feature) const {
    const bool is_passable = passability(feature.classification.terrain.value()) != Passability::impassable;
    std::vector<Ring> holes;
    for (std::size_t index = 1; index < feature.rings.size(); ++index) {
      Ring hole = plain_ring(origin_.to_metres(feature.rings[index]));
      if (is_passable || area(hole) > area(site_.outline) / 2) holes.push_back(std::move(hole));
    }
    return holes;
  }

  bool cover_the_park(const std::vector<Ring>& rings) const {
    constexpr int steps = 20;
    double covered = 0;
    for (const Ring& ring : rings) covered += area(ring);
    if (covered < 0.9 * area(site_.outline)) return false;
    int inside = 0;
    int bare = 0;
    for (int column = 0; column < steps; ++column) {
      for (int row = 0; row < steps; ++row) {
        const Point at =
            park_.least + Point{park_.width() * (column + 0.5), park_.height() * (row + 0.5)} * (1.0 / steps);
        if (!covers(site_.outline, at)) continue;
        ++inside;
        if (count_where(rings, [&](const Ring& ring) { return covers(ring, at); }) == 0) ++bare;
      }
    }
    return bare <= inside / 50;
  }

  std::optional<Omission> add_point(const Feature& feature, Point at) {
    const Tags& tags = *feature.tags;
    // A station's exit may be called West too.
    const bool may_be_a_marker = !feature.classification.is_from_osm || tags.has("kind");
    const std::optional<double> radius = tags.measure("radius");
    if (!park_.grown(marker_reach + radius.value_or(0)).holds(at)) return Omission::away;
    for (const City city : every<City>()) {
      if (!may_be_a_marker || !is_called(tags, name_of(city))) continue;
      site_.cities[city] = at;
      return std::nullopt;
    }
    if (may_be_a_marker && (is_called(tags, "wifi") || is_called(tags, "wi_fi"))) {
      if (!radius)
        throw UnreadableMap(MapFault::no_radius,
                            feature.path + " is a Wi-Fi point, and needs its radius in metres");
      site_.wifi.push_back({at, std::clamp(*radius, 1.0, widest_site)});
      return std::nullopt;
    }
    return covers(site_.outline, at) ? Omission::no_shape : Omission::away;
  }

  Site& site_;
  Origin origin_;
  Box park_;
};

}  // namespace

SiteFile read_geojson(const Value& value, const std::string& outline) {
  const std::vector<Feature> features = read_features(value);
  ImportReport report = choose_outline(features, outline);
  const Feature& park = features.at(report.outline.number - 1);
  Site site = site_within(park);
  SiteMaker maker(site);
  for (const Feature& feature : features) {
    const auto omission = &feature == &park ? std::nullopt : maker.add(feature);
    if (omission) report.leave_out(*omission, feature.classification.tag, feature.tags->text("name"));
  }
  return {std::move(site), std::move(report)};
}

}  // namespace heraldo::field
