#pragma once

#include "core/reader.hpp"
#include "field/maps/geojson.hpp"
#include "field/park/plan.hpp"

namespace heraldo::field {

inline constexpr int plan_format = 1;

// Whether a file claims to be a whole plan, and not just a site.
bool is_plan(const Value& value);
// A site in metres, GeoJSON in longitude and latitude, or the site of a plan.
SiteFile read_site_file(const Value& file, const std::string& outline = "");
Site read_site(const Value& file);
// The `cities`, `mines`, `stars` and `artifacts` of a plan; other keys are ignored.
Layout read_layout(const Value& value);
// What `plan_json` wrote, with the figures as they were saved.
Plan read_plan(const Value& value);

Json site_json(const Site& site);
Json layout_json(const Layout& layout);
// Neither the hidden props nor what would give them away: the route, the figures or the seed.
Json players_map_json(const Plan& plan);
Json fairness_json(const Fairness& fairness);
Json coverage_json(const Site& site, double share, const std::vector<Place>& places);
Json suggestion_json(const Suggestion& suggestion);
Json plan_json(const Plan& plan);

}  // namespace heraldo::field
