#include "field/park/layout.hpp"

#include "core/lists.hpp"

namespace heraldo::field {

Counts Layout::counts() const {
  Counts counts;
  for (const Prop prop : every<Prop>()) counts[prop] = size_of(props[prop]);
  return counts;
}

std::vector<Place> Layout::places() const {
  std::vector<Place> places;
  for (const City city : every<City>()) places.push_back({place_name(city), cities[city]});
  for (const Prop prop : every<Prop>()) {
    int number = 0;
    for (const Point at : props[prop]) places.push_back({place_name(prop, ++number), at});
  }
  return places;
}

std::string place_name(City city) {
  return "city:" + name_of(city);
}

std::string place_name(Prop prop, int number) {
  return name_of(prop) + ":" + std::to_string(number);
}

}  // namespace heraldo::field
