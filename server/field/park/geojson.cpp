#include "field/park/geojson.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "field/geometry.hpp"
#include "field/terrain_words.hpp"

namespace heraldo::field {
namespace {

constexpr std::size_t most_features = 5000;

// One point, line or polygon, in degrees until the origin is known.
struct Feature {
  enum class Form { point, line, polygon };

  Form form;
  std::vector<Ring> rings;
  Value properties;
};

// Empty unless the property is there, and is text.
std::string tag(const Feature& feature, const char* key) {
  const Json& properties = feature.properties.json();
  const auto found = properties.find(key);
  return found != properties.end() && found->is_string() ? lower_case(found->get<std::string>()) : "";
}

bool is_called(const Feature& feature, const std::string& word) {
  return tag(feature, "kind") == word || tag(feature, "name") == word || tag(feature, "city") == word;
}

// Map editors save numbers as text as often as not.
std::optional<double> metres_in(const Feature& feature, const char* key) {
  const Json& properties = feature.properties.json();
  const auto found = properties.find(key);
  if (found == properties.end()) return std::nullopt;
  const double metres =
      found->is_number() ? found->get<double>() : std::strtod(tag(feature, key).c_str(), nullptr);
  return metres > 0 && metres <= widest_site ? std::optional(metres) : std::nullopt;
}

std::optional<Terrain> terrain_of(const Feature& feature) {
  if (!tag(feature, "kind").empty()) return read_terrain(feature.properties.fields().required("kind"));
  for (const auto& [key, kind] : {std::pair{"bridge", Terrain::crossing},
                                  {"ford", Terrain::crossing},
                                  {"building", Terrain::building}}) {
    if (!tag(feature, key).empty() && tag(feature, key) != "no") return kind;
  }
  // OpenStreetMap's ponds are open water, whatever the wargame calls them.
  if (tag(feature, "natural") == "water") {
    return tag(feature, "water") == "river" ? Terrain::river : Terrain::lake;
  }
  for (const char* key : {"terrain", "type", "natural", "landuse", "waterway", "barrier", "historic",
                          "leisure", "amenity", "highway", "name"}) {
    if (const auto kind = terrain_called(tag(feature, key))) return kind;
  }
  return std::nullopt;
}

Ring read_positions(const Value& value, std::size_t fewest) {
  Ring ring;
  for (const Value& position : value.list(fewest, most_corners)) ring.push_back(read_degrees(position));
  return ring;
}

void collect_features(const Value& value, const Value& properties, std::vector<Feature>& features) {
  if (value.is_null()) return;
  Fields fields = value.fields();
  const std::string type = plain_word(fields.required("type").text(1, 40));
  if (type == "feature") {
    return collect_features(fields.required("geometry"), fields.optional("properties").value_or(properties),
                            features);
  }
  if (type == "featurecollection" || type == "geometrycollection") {
    const Value members = fields.required(type == "featurecollection" ? "features" : "geometries");
    for (const Value& member : members.list(0, most_features)) collect_features(member, properties, features);
    return;
  }
  if (!type.ends_with("point") && !type.ends_with("linestring") && !type.ends_with("polygon")) {
    fields.required("type").reject("a GeoJSON type");
  }
  const Value coordinates = fields.required("coordinates");
  for (const Value& part :
       type.starts_with("multi") ? coordinates.list(0, most_features) : std::vector{coordinates}) {
    if (type.ends_with("point")) {
      features.push_back({Feature::Form::point, {{read_degrees(part)}}, properties});
    } else if (type.ends_with("linestring")) {
      features.push_back({Feature::Form::line, {read_positions(part, 2)}, properties});
    } else {
      features.push_back({Feature::Form::polygon, {}, properties});
      for (const Value& ring : part.list(1, most_patches)) {
        features.back().rings.push_back(read_positions(ring, 3));
      }
    }
  }
}

// The polygon called `outline`, or else the largest that is no terrain.
const Feature& find_outline(const std::vector<Feature>& features) {
  const Feature* largest = nullptr;
  double most = -1;
  for (const Feature& feature : features) {
    if (feature.form != Feature::Form::polygon) continue;
    if (is_called(feature, "outline")) return feature;
    const Box box = bounds(feature.rings.front());
    if (terrain_of(feature) || box.width() * box.height() <= most) continue;
    most = box.width() * box.height();
    largest = &feature;
  }
  if (largest == nullptr) {
    throw BadInput("the GeoJSON has no outline: give one polygon the property kind = outline");
  }
  return *largest;
}

Ring in_metres(Ring ring, const Origin& origin) {
  for (Point& at : ring) at = rounded(origin.to_metres(at), 100);
  return ring;
}

// A line becomes a strip for each of its stretches, long enough to overlap the next.
void add_strips(Site& site, Terrain kind, const Ring& line, double width) {
  for (std::size_t next = 1; next < line.size(); ++next) {
    if (line[next - 1] == line[next]) continue;
    const Point side = rightward({line[next - 1], line[next]}) * (width / 2);
    const Point from = line[next - 1] + Point{side.y, -side.x};
    const Point to = line[next] - Point{side.y, -side.x};
    Ring strip{from - side, to - side, to + side, from + side};
    for (Point& corner : strip) corner = rounded(corner, 100);
    site.terrain.push_back({kind, strip});
  }
}

void add_marker(Site& site, const Feature& feature, Point at) {
  for (const City city : every<City>()) {
    if (is_called(feature, name_of(city))) site.cities[city] = at;
  }
  if (!is_called(feature, "wifi")) return;
  const auto radius = metres_in(feature, "radius");
  if (!radius) feature.properties.reject("a Wi-Fi point's properties, with its radius in metres");
  site.wifi.push_back({at, std::max(*radius, 1.0)});
}

}  // namespace

Point read_degrees(const Value& value) {
  const std::vector<Value> position = value.list(2, 4);
  return {position[0].number(-180, 180), position[1].number(-85, 85)};
}

Site read_geojson(const Value& value) {
  const Json no_properties;
  std::vector<Feature> features;
  collect_features(value, Value(no_properties), features);
  const Feature& outline = find_outline(features);
  const Origin first_corner{outline.rings.front().front()};
  const Origin origin{
      rounded(first_corner.to_degrees(bounds(in_metres(outline.rings.front(), first_corner)).least), 1e7)};

  Site site{.outline = tidy(in_metres(outline.rings.front(), origin)), .origin = origin};
  for (std::size_t hole = 1; hole < outline.rings.size(); ++hole) {
    site.terrain.push_back({Terrain::off_limits, tidy(in_metres(outline.rings[hole], origin))});
  }
  for (const Feature& feature : features) {
    if (&feature == &outline) continue;
    const Ring shape = in_metres(feature.rings.front(), origin);
    if (feature.form == Feature::Form::point) {
      add_marker(site, feature, shape.front());
    } else if (const auto kind = terrain_of(feature); kind && feature.form == Feature::Form::polygon) {
      site.terrain.push_back({*kind, tidy(shape)});
    } else if (kind) {
      const double usual_width = going(*kind) == Going::difficult ? 2 : 6;
      add_strips(site, *kind, shape, std::max(0.5, metres_in(feature, "width").value_or(usual_width)));
    }
  }
  // A map's export holds the whole neighbourhood.
  std::erase_if(site.terrain, [park = bounds(site.outline)](const Patch& patch) {
    return !park.overlaps(bounds(patch.polygon));
  });
  return site;
}

}  // namespace heraldo::field
