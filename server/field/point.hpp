#pragma once

#include <cmath>
#include <numbers>
#include <vector>

namespace heraldo::field {

// Metres in a park, centimetres on a table. x grows to the east, y to the north.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point&) const = default;
};

// The corners of a polygon, without the first repeated at the end.
using Ring = std::vector<Point>;

struct Segment {
  Point from;
  Point to;
};

struct Box {
  Point least;
  Point most;

  double width() const { return most.x - least.x; }
  double height() const { return most.y - least.y; }
  Ring corners() const { return {least, {most.x, least.y}, most, {least.x, most.y}}; }
  Box grown(double margin) const { return {least - Point{margin, margin}, most + Point{margin, margin}}; }
  bool holds(Point at) const {
    return at.x >= least.x && at.x <= most.x && at.y >= least.y && at.y <= most.y;
  }
  bool overlaps(Box other) const {
    return other.most.x >= least.x && other.least.x <= most.x && other.most.y >= least.y &&
           other.least.y <= most.y;
  }
};

inline constexpr double full_turn = 2 * std::numbers::pi;

inline double dot(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}

inline double distance(Point a, Point b) {
  return std::sqrt(dot(a - b, a - b));
}

inline Point heading(double angle) {
  return {std::cos(angle), std::sin(angle)};
}

// One unit long, square to the segment and on its right.
inline Point rightward(Segment segment) {
  const Point along = segment.to - segment.from;
  return Point{along.y, -along.x} * (1 / distance(segment.from, segment.to));
}

inline double rounded(double value, double steps_in_one = 10) {
  // Adding zero turns -0 into 0.
  return std::round(value * steps_in_one) / steps_in_one + 0.0;
}

inline Point rounded(Point at, double steps_in_one = 10) {
  return {rounded(at.x, steps_in_one), rounded(at.y, steps_in_one)};
}

}  // namespace heraldo::field
