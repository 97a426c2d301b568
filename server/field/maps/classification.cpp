#include "field/maps/classification.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "field/park/site.hpp"
#include "field/terrain_words.hpp"

namespace heraldo::field {
namespace {

// A key of OpenStreetMap's, and some of its values with spaces between them. With none, it takes any value.
struct TagPattern {
  std::string key;
  std::string values;

  bool fits(const Tags& tags) const { return tags.has(key) && (values.empty() || lists(tags[key])); }
  bool lists(const std::string& word) const {
    return (' ' + values + ' ').find(' ' + word + ' ') != std::string::npos;
  }
};

struct TagRule {
  TagPattern pattern;
  Terrain terrain;
  bool is_linear = false;
};

// Roads and railways are known by what they are not, so that a class unheard of is no ground to run on.
const TagPattern paths{"highway",
                       "footway path cycleway bridleway steps pedestrian track corridor platform bus_stop "
                       "elevator via_ferrata crossing traffic_island proposed planned abandoned razed"};
const TagPattern lifted_rails{"railway", "abandoned razed dismantled removed historic proposed planned"};
const TagPattern unbuilt{"highway", "proposed planned abandoned razed collapsed"};
const TagPattern fast_roads{"highway", "motorway trunk primary"};
const TagPattern tunnels_at_street_level{"tunnel", "building_passage avalanche_protector"};

// The first that fits decides.
const std::vector<TagRule> tag_rules{
    {{"aeroway", "runway taxiway"}, Terrain::off_limits, true},
    {{"aeroway", "apron helipad"}, Terrain::off_limits},
    {{"leisure", "swimming_pool swimming_area paddling_pool water_park playground"}, Terrain::off_limits},
    {{"amenity", "swimming_pool parking parking_space bus_station fuel"}, Terrain::off_limits},
    {{"building", ""}, Terrain::building},
    {{"landuse", "railway highway construction quarry landfill military"}, Terrain::off_limits},
    {{"military", "danger_area range training_area barracks base airfield"}, Terrain::off_limits},
    {{"power", "substation plant"}, Terrain::off_limits},
    {{"water", "river canal"}, Terrain::river},
    {{"waterway", "riverbank dock"}, Terrain::river},
    // OpenStreetMap's ponds are open water, whatever the wargame calls them.
    {{"natural", "water bay"}, Terrain::lake},
    {{"water", "lake pond reservoir basin lagoon oxbow moat reflecting_pool"}, Terrain::lake},
    {{"landuse", "reservoir basin salt_pond"}, Terrain::lake},
    {{"amenity", "fountain"}, Terrain::lake},
    {{"natural", "coastline"}, Terrain::lake, true},
    {{"waterway", "river canal tidal_channel"}, Terrain::river, true},
    {{"waterway", "dam weir"}, Terrain::off_limits, true},
    {{"waterway", "stream brook ditch drain"}, Terrain::stream, true},
    {{"natural", "cliff"}, Terrain::rocks, true},
    {{"natural", "bare_rock rock stone scree"}, Terrain::rocks},
    {{"natural", "wetland marsh mud"}, Terrain::marsh},
    {{"natural", "wood scrub shrubbery"}, Terrain::wood},
    {{"landuse", "forest wood"}, Terrain::wood},
    {{"landcover", "trees"}, Terrain::wood},
    {{"landuse", "farmland orchard vineyard allotments"}, Terrain::crops},
    {{"historic", "ruins"}, Terrain::ruins},
    {{"natural", "hill"}, Terrain::hill},
    {{"barrier", "ditch"}, Terrain::stream, true},
    {{"barrier", "wall fence hedge city_wall retaining_wall guard_rail"}, Terrain::obstacle, true}};

const std::vector<std::pair<TagPattern, OutlineRank>> outline_ranks{
    {{"leisure", "park"}, OutlineRank::park},
    {{"landuse", "park"}, OutlineRank::park},
    {{"leisure", "garden recreation_ground common nature_reserve"}, OutlineRank::green},
    {{"landuse", "recreation_ground village_green"}, OutlineRank::green},
    {{"boundary", "national_park protected_area"}, OutlineRank::green},
    {{"tourism", "camp_site picnic_site"}, OutlineRank::green},
    // Districts.
    {{"landuse", "residential commercial industrial retail"}, OutlineRank::none},
    {{"boundary", ""}, OutlineRank::none},
    {{"admin_level", ""}, OutlineRank::none},
    {{"place", "city town village hamlet borough suburb quarter neighbourhood city_block"},
     OutlineRank::none}};

// The keys that say what a thing is.
const std::vector<std::string> subject_keys{
    "highway",  "railway",  "leisure", "amenity", "building", "natural",   "waterway",
    "boundary", "landuse",  "place",   "barrier", "historic", "tourism",   "man_made",
    "aeroway",  "entrance", "power",   "route",   "shop",     "landcover", "military"};

// Where people type a terrain's word: on a map of their own, and on a feature that has one of those keys.
const std::vector<std::string> typed_keys{"terrain", "type", "name", "description", "desc"};
const std::vector<std::string> misused_keys{"terrain", "natural", "waterway",
                                            "leisure", "amenity", "barrier"};

std::string tag_text(const Tags& tags, const std::string& key) {
  return key + '=' + tags.text(key);
}

// Geofabrik's shapefiles keep the value and drop the key.
void restore_key(Tags& tags, bool is_a_line) {
  const std::string value = tags["fclass"];
  const TagRule* rule = find_where(tag_rules, [&](const TagRule& each) { return each.pattern.lists(value); });
  if (rule != nullptr) return tags.add(rule->pattern.key, value);
  if (is_a_line) return tags.add("highway", value.starts_with("track") ? "track" : value);
  tags.add(value == "building" ? "building" : "landuse", value);
}

bool lies_underground(const Tags& tags) {
  if (tags.has("tunnel")) return !tunnels_at_street_level.fits(tags);
  return tags.has("culvert") || tags["location"] == "underground" || tags["parking"] == "underground";
}

// Any value but "no" lets some in. A path that only the gardeners may drive on is still the park's.
bool lets_cars_in(const Tags& tags) {
  for (const char* key : {"motor_vehicle", "motorcar", "motor_vehicle:conditional", "motorcar:conditional"}) {
    if (tags.has(key) && (tags[key] != "private" || tags["highway"] == "track")) return true;
  }
  // On a narrower way, the vehicles are bicycles.
  return tags["highway"] == "track" && tags.has("vehicle") && tags.text("motor_vehicle").empty();
}

// The key by which cars or trains run on it, if they do.
std::optional<std::string> traffic_key(const Tags& tags) {
  if (tags.has("highway") && (!paths.fits(tags) || lets_cars_in(tags))) return "highway";
  if (tags.has("area:highway") && !paths.lists(tags["area:highway"])) return "area:highway";
  if (tags.has("railway") && !lifted_rails.fits(tags)) return "railway";
  return std::nullopt;
}

// The terrain that somebody has typed, as in "Lake 2".
std::optional<Terrain> typed_terrain(std::string word) {
  word.erase(word.find_last_not_of("_0123456789") + 1);
  return terrain_called(word);
}

Classification terrain_in(const Tags& tags, bool is_from_osm) {
  if (const auto kind = terrain_called(tags["kind"])) return {tag_text(tags, "kind"), kind};
  // Before bridges, since a road is no safer on one.
  if (const auto key = traffic_key(tags)) {
    const double by_lanes = 3.5 * tags.measure("lanes").value_or(0);
    const double width = std::max(by_lanes, fast_roads.fits(tags) ? 10.0 : 6.0);
    return {tag_text(tags, *key), Terrain::off_limits, width, true};
  }
  // An aqueduct or a pipe is no way across.
  const bool is_a_way =
      (tags.has("highway") || !is_from_osm) && !unbuilt.fits(tags) && !unbuilt.lists(tags["bridge"]);
  for (const char* key : {"bridge", "ford"}) {
    if (is_a_way && tags.has(key)) return {tag_text(tags, key), Terrain::crossing, 3, true};
  }
  for (const TagRule& rule : tag_rules) {
    if (rule.pattern.fits(tags)) return {tag_text(tags, rule.pattern.key), rule.terrain, 0, rule.is_linear};
  }
  for (const std::string& key : is_from_osm ? misused_keys : typed_keys) {
    if (const auto kind = typed_terrain(tags[key])) return {tag_text(tags, key), kind};
  }
  return {.is_linear = tags.has("highway") || tags.has("route")};
}

// A brook or a hedge is narrower than a river or a road.
double usual_width(std::optional<Terrain> terrain) {
  return terrain && passability(*terrain) == Passability::difficult ? 2 : 6;
}

// Only a wood, a field or a fence can be the park as well.
OutlineRank rank_by_terrain(const Classification& classification) {
  if (!classification.terrain) return classification.is_from_osm ? OutlineRank::other : OutlineRank::drawn;
  if (!classification.is_from_osm || passability(*classification.terrain) == Passability::impassable)
    return OutlineRank::none;
  if (classification.terrain == Terrain::obstacle) return OutlineRank::other;
  return classification.terrain == Terrain::wood || classification.terrain == Terrain::crops
             ? OutlineRank::overgrown
             : OutlineRank::none;
}

OutlineRank outline_rank_of(const Tags& tags, const Classification& classification) {
  if (is_called(tags, "outline") || is_called(tags, "contorno")) return OutlineRank::named;
  if (classification.is_underground) return OutlineRank::none;
  if (tags["kind"] == "park") return OutlineRank::park;
  for (const auto& [pattern, outline_rank] : outline_ranks) {
    if (pattern.fits(tags)) return outline_rank;
  }
  const std::string name = tags["name"];
  const bool sounds_like_one = name.ends_with("park") || name.starts_with("parque");
  const bool is_for_cars = name.ends_with("car_park");
  if (!classification.is_from_osm && !classification.terrain && sounds_like_one && !is_for_cars)
    return OutlineRank::green;
  return rank_by_terrain(classification);
}

}  // namespace

bool is_called(const Tags& tags, const std::string& word) {
  return tags["kind"] == word || tags["name"] == word || tags["city"] == word;
}

Classification classify(Tags tags, bool is_a_line) {
  if (tags.has("fclass")) restore_key(tags, is_a_line);
  const std::string* subject =
      find_where(subject_keys, [&](const std::string& key) { return tags.has(key); });
  Classification classification = terrain_in(tags, subject != nullptr);
  classification.is_from_osm = subject != nullptr;
  classification.is_underground = !tags.has("kind") && lies_underground(tags);
  classification.is_linear = classification.is_linear && !tags.has("area");
  classification.outline_rank = outline_rank_of(tags, classification);
  if (subject != nullptr &&
      (classification.tag.empty() || classification.outline_rank >= OutlineRank::green)) {
    classification.tag = tag_text(tags, *subject);
  }
  if (classification.width == 0) classification.width = usual_width(classification.terrain);
  classification.width = std::clamp(tags.measure("width").value_or(classification.width), 0.5, widest_site);
  return classification;
}

}  // namespace heraldo::field
