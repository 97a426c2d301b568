#pragma once

#include "core/reader.hpp"
#include "quest/house_rules.hpp"

namespace heraldo::quest {

// What is left out gets its default. Throws BadInput.
HouseRules read_house_rules(const Value& value);

// Every rule but the pack, which is large.
Json write_settings(const HouseRules& rules);

// As read_house_rules takes them, with the pack.
Json write_house_rules(const HouseRules& rules);

Json describe_house_rules();

}  // namespace heraldo::quest
