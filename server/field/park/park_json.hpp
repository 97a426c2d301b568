#pragma once

#include "core/reader.hpp"
#include "field/park/plan.hpp"

namespace heraldo::field {

inline constexpr int plan_format = 1;

// A site in metres, or GeoJSON in longitude and latitude.
Site read_site(const Value& value);
// The `cities`, `mines`, `stars` and `artifacts` of a plan; other keys are ignored.
Layout read_layout(const Value& value);
// What `plan_json` wrote, with the figures as they were saved.
Plan read_plan(const Value& value);

Json site_json(const Site& site);
Json survey_json(const Survey& survey);
Json plan_json(const Plan& plan);

}  // namespace heraldo::field
