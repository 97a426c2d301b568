#pragma once

#include "core/reader.hpp"
#include "field/park/site.hpp"

namespace heraldo::field {

// Features say what they are by a `kind`, a `name` or OpenStreetMap's tags. The site's point 0, 0 is the
// south-west corner of its outline.
Site read_geojson(const Value& value);

// A longitude and a latitude.
Point read_degrees(const Value& value);

}  // namespace heraldo::field
