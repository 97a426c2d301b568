#pragma once

#include <string>

#include "field/park/layout.hpp"

namespace heraldo::field {

// What is empty stays as the rulebook has it.
struct OwnSign {
  std::string name;
  std::string plural;
  std::string outline;  // of its icon
};

// What a game calls the things in its park, in one language.
struct Naming {
  ByWord<City, OwnSign> cities;
  ByWord<Prop, OwnSign> props;
};

}  // namespace heraldo::field
