#include "field/park/park_json.hpp"

#include "core/lists.hpp"
#include "field/geometry.hpp"
#include "field/point_json.hpp"
#include "field/terrain_words.hpp"

namespace heraldo::field {
namespace {

std::string list_key(Prop prop) {
  return name_of(prop) + "s";
}

std::vector<Point> read_points(const Value& value, std::size_t fewest, std::size_t most) {
  std::vector<Point> points;
  for (const Value& item : value.list(fewest, most)) points.push_back(read_point(item));
  return points;
}

Ring read_ring(const Value& value) {
  return tidy(read_points(value, 3, most_corners));
}

Point read_degrees(const Value& value) {
  const std::vector<Value> position = value.list(2, 4);
  return {position[0].number(-180, 180), position[1].number(-85, 85)};
}

Patch read_patch(const Value& value) {
  Fields fields = value.fields();
  Patch patch{read_terrain(fields.required("kind")), read_ring(fields.required("polygon"))};
  fields.optional("name");
  fields.finish();
  return patch;
}

AccessPoint read_access_point(const Value& value) {
  Fields fields = value.fields();
  const AccessPoint point{read_point(fields.required("at")), fields.required("radius").number(1, farthest)};
  fields.optional("name");
  fields.finish();
  return point;
}

std::optional<Value> unless_null(Fields& fields, std::string_view key) {
  const auto value = fields.optional(key);
  return value && value->is_null() ? std::nullopt : value;
}

Fairness read_fairness(Fields& plan) {
  Fairness fairness;
  Fields measures = plan.required("fairness").fields();
  for (const Measure measure : every<Measure>()) {
    Fields seconds = measures.required(name_of(measure)).fields();
    fairness.measures[measure] = {seconds.required("west").number(0, farthest) * metres_a_second,
                                  seconds.required("east").number(0, farthest) * metres_a_second};
  }
  for (const Value& item : plan.required("warnings").list(0, 4 * std::size_t{most_props_of_a_kind})) {
    Fields warning = item.fields();
    fairness.warnings.push_back(
        {warning.required("place").label(20), warning.required("fault").word<PlaceFault>()});
  }
  return fairness;
}

Route read_route(const Value& value, const Layout& layout) {
  Fields fields = value.fields();
  Route route{.path = read_points(fields.required("path"), 0, 100000),
              .metres = fields.required("metres").number(0, farthest)};
  const std::vector<Place> places = layout.places();
  for (const Value& stop : fields.required("stops").list(0, places.size())) {
    const std::string name = stop.label(20);
    const Place* place = find_where(places, [&](const Place& other) { return other.name == name; });
    if (place == nullptr) stop.reject("a place in the plan");
    route.stops.push_back(*place);
  }
  return route;
}

Layout in_degrees(Layout layout, const Origin& origin) {
  for (Point& at : layout.cities.values) at = rounded(origin.to_degrees(at), 1e7);
  for (std::vector<Point>& points : layout.props.values) {
    for (Point& at : points) at = rounded(origin.to_degrees(at), 1e7);
  }
  return layout;
}

}  // namespace

bool is_plan(const Value& value) {
  return value.json().contains("format") && value.json().contains("site");
}

SiteFile read_site_file(const Value& file, const std::string& outline) {
  const Value value = is_plan(file) ? file.fields().required("site") : file;
  Fields fields = value.fields();
  if (value.json().contains("type") && !value.json().contains("outline")) return read_geojson(value, outline);
  Site site{.outline = read_ring(fields.required("outline"))};
  if (const auto terrain = unless_null(fields, "terrain")) {
    for (const Value& item : terrain->list(0, most_patches_read)) site.terrain.push_back(read_patch(item));
  }
  if (const auto given = unless_null(fields, "cities")) {
    Fields cities = given->fields();
    for (const City city : every<City>()) {
      if (const auto at = unless_null(cities, name_of(city))) site.cities[city] = read_point(*at);
    }
    cities.finish();
  }
  if (const auto wifi = unless_null(fields, "wifi")) {
    for (const Value& item : wifi->list(0, most_access_points)) site.wifi.push_back(read_access_point(item));
  }
  if (const auto origin = unless_null(fields, "origin")) site.origin = Origin{read_degrees(*origin)};
  fields.optional("name");
  fields.optional("description");
  fields.finish();
  return {std::move(site)};
}

Site read_site(const Value& file) {
  return read_site_file(file).site;
}

Layout read_layout(const Value& value) {
  Fields fields = value.fields();
  Fields cities = fields.required("cities").fields();
  Layout layout;
  for (const City city : every<City>()) layout.cities[city] = read_point(cities.required(name_of(city)));
  for (const Prop prop : every<Prop>()) {
    layout.props[prop] = read_points(fields.required(list_key(prop)), 0, most_props_of_a_kind);
  }
  return layout;
}

Plan read_plan(const Value& value) {
  Fields fields = value.fields();
  const Value format = fields.required("format");
  if (format.json() != plan_format) format.reject("1, the only format of plan that this Heraldo knows");
  const Value seed = fields.required("seed");
  if (!seed.json().is_number_unsigned()) seed.reject("a whole number");
  Plan plan{read_site(fields.required("site")), seed.json().get<std::uint64_t>(), read_layout(value)};
  check_site(plan.site);
  if (const auto on = fields.optional("field_fights")) plan.site.field_fights = on->boolean();
  if (const auto coverage = fields.optional("coverage")) {
    plan.covered_share = coverage->fields().required("share").number(0, 1);
  }
  plan.fairness = read_fairness(fields);
  plan.route = read_route(fields.required("route"), plan.layout);
  return plan;
}

Json site_json(const Site& site) {
  Json out{
      {"outline", site.outline}, {"terrain", site.terrain}, {"wifi", site.wifi}, {"cities", Json::object()}};
  for (const City city : every<City>()) {
    if (const auto at = site.cities[city]) out["cities"][name_of(city)] = *at;
  }
  if (site.origin) out["origin"] = site.origin->degrees;
  return out;
}

Json layout_json(const Layout& layout) {
  Json out;
  out["cities"] = layout.cities;
  for (const Prop prop : every<Prop>()) out[list_key(prop)] = layout.props[prop];
  return out;
}

Json players_map_json(const Plan& plan) {
  const Site& site = plan.site;
  return {{"site", site_json({.outline = site.outline, .terrain = site.terrain, .wifi = site.wifi})},
          {"cities", plan.layout.cities},
          {"mines", plan.layout.props[Prop::mine]}};
}

Json fairness_json(const Fairness& fairness) {
  Json out{{"fair", fairness.fair()}, {"warnings", fairness.warnings}};
  for (const Measure measure : every<Measure>()) {
    const Efforts efforts = fairness.measures[measure];
    Json& figures = out["fairness"][name_of(measure)];
    figures["west"] = rounded(efforts.west / metres_a_second, 100);
    figures["east"] = rounded(efforts.east / metres_a_second, 100);
    figures["gap"] = rounded(efforts.gap(), 1000);
  }
  return out;
}

Json coverage_json(const Site& site, double share, const std::vector<Place>& places) {
  Json out{{"share", share}, {"in_reach", Json::array()}, {"out_of_reach", Json::array()}};
  for (const Place& place : places) {
    out[site.in_reach(place.at) ? "in_reach" : "out_of_reach"].push_back(place.name);
  }
  return out;
}

Json suggestion_json(const Suggestion& suggestion) {
  return {{"routers", suggestion.routers}, {"share", suggestion.share}};
}

Json plan_json(const Plan& plan) {
  Json out = layout_json(plan.layout);
  out.update(fairness_json(plan.fairness));
  out["format"] = plan_format;
  out["seed"] = plan.seed;
  out["site"] = site_json(plan.site);
  if (plan.site.field_fights) out["field_fights"] = true;
  if (plan.covered_share)
    out["coverage"] = coverage_json(plan.site, *plan.covered_share, plan.layout.places());
  if (plan.suggestion) out["suggestion"] = suggestion_json(*plan.suggestion);
  if (plan.site.origin) out["degrees"] = layout_json(in_degrees(plan.layout, *plan.site.origin));
  Json& route = out["route"];
  route["metres"] = std::round(plan.route.metres);
  route["stops"] = route["path"] = Json::array();
  for (const Place& stop : plan.route.stops) route["stops"].push_back(stop.name);
  for (const Point bend : plan.route.path) route["path"].push_back(rounded(bend));
  return out;
}

}  // namespace heraldo::field
