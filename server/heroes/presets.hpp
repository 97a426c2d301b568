#pragma once

#include <map>
#include <string>

#include "heroes/model/house_rules.hpp"

namespace heraldo::heroes {

// The house rules that the referee's form offers, by name.
std::map<std::string, HouseRules> presets();

}  // namespace heraldo::heroes
