#pragma once

#include <algorithm>
#include <array>

#include "field/park/layout.hpp"

namespace heraldo::field {

// The two ways in which one home's half of the field can copy the other's.
class Mirror {
 public:
  explicit Mirror(const ByWord<City, Point>& cities)
      : centre_((cities[City::west] + cities[City::east]) * 0.5), axis_(cities[City::east] - centre_) {}

  // Across the line between the homes, and across the point between them.
  std::array<Point, 2> images(Point at) const {
    return {at - axis_ * (2 * dot(at - centre_, axis_) / dot(axis_, axis_)), centre_ * 2 - at};
  }

  // How near an image a twin lies. Among many props one is always near, so it shrinks with their number.
  double tolerance(int props) const { return 0.4 * distance({}, axis_) / std::sqrt(std::max(props, 4)); }

 private:
  Point centre_;
  Point axis_;
};

// The share of props that have a twin of their kind, in whichever way gives more.
double mirrored_share(const Layout& layout);

}  // namespace heraldo::field
