#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/reader.hpp"
#include "field/terrain.hpp"

namespace heraldo::field {

// A typed word in lower case, with no spaces around it and `_` for those within.
std::string plain_word(std::string_view typed);

// By its own word, an everyday one such as `pond` or `puente`, or OpenStreetMap's.
std::optional<Terrain> terrain_called(std::string_view typed);
// The same, or else throws BadInput with the kinds that there are.
Terrain read_terrain(const Value& value);

}  // namespace heraldo::field
