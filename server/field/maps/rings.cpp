#include "field/maps/rings.hpp"

#include <algorithm>

#include "field/geometry.hpp"

namespace heraldo::field {
namespace {

// Too narrow to walk along, it joins a hole to the outside.
Ring slit_from(const Ring& hole, double west) {
  const Point start = *std::ranges::min_element(hole, {}, &Point::x);
  return Box{{west, start.y - 0.013}, {start.x + 0.1, start.y + 0.017}}.corners();
}

}  // namespace

std::vector<Ring> strips_along(const Ring& line, double width, double overhang) {
  const Ring bends = simplified(line, 0.25);
  std::vector<Ring> strips;
  for (std::size_t next = 1; next < bends.size(); ++next) {
    if (bends[next - 1] == bends[next]) continue;
    const Point right = rightward({bends[next - 1], bends[next]});
    const Point side = right * (width / 2);
    const Point from = bends[next - 1] + Point{right.y, -right.x} * overhang;
    const Point to = bends[next] - Point{right.y, -right.x} * overhang;
    Ring& strip = strips.emplace_back(Ring{from - side, to - side, to + side, from + side});
    for (Point& corner : strip) corner = rounded(corner, 100);
  }
  return strips;
}

std::vector<Ring> pieces_within(const Ring& edge, const std::vector<Ring>& holes, Box window) {
  constexpr std::size_t few_corners = 16;
  const Box box = bounds(edge);
  const bool needs_no_trim =
      edge.size() <= few_corners || (window.holds(box.least) && window.holds(box.most));
  // One that crosses itself is kept whole, to be refused with the place.
  if ((holes.empty() && needs_no_trim) || self_crossing(edge)) return {edge};

  const Region whole({edge});
  const Region beyond = Region({box.grown(1).corners()}).minus(Region({window.corners()}));
  Region rest = whole.minus(beyond);
  for (const Ring& hole : holes) {
    if (!window.overlaps(bounds(hole)) || hole.size() < 3 || self_crossing(hole)) continue;
    rest = rest.minus(Region({hole}))
               .minus(Region({slit_from(hole, std::min(box.least.x, window.least.x) - 1)}));
  }
  std::vector<Ring> pieces = rest.borders();
  std::erase_if(pieces, [](const Ring& piece) { return area(piece) < 0.1; });
  const bool is_sound =
      std::ranges::none_of(pieces, [](const Ring& piece) { return self_crossing(piece).has_value(); });
  return is_sound ? pieces : std::vector<Ring>{edge};
}

Ring smoothed_walk(const Ring& walk) {
  constexpr int most_loops = 100;
  Ring ring = tidy(simplified(walk, 1.5));
  for (int loops = 0; loops < most_loops && ring.size() > 3; ++loops) {
    const auto knot = self_crossing(ring);
    if (!knot) break;
    const std::vector<int> edges = SegmentIndex(edges_of(ring)).near(*knot, 1e-5);
    if (edges.size() < 2) break;
    const int first = edges.front() + 1;
    const int last = edges.back() + 1;
    Ring loop(ring.begin() + first, ring.begin() + last);
    loop.push_back(*knot);
    Ring rest = ring;
    rest.erase(rest.begin() + first, rest.begin() + last);
    rest.insert(rest.begin() + first, *knot);
    // A figure of eight is for the referee to mend.
    if (std::min(area(loop), area(rest)) > std::max(area(loop), area(rest)) / 20) break;
    ring = tidy(area(loop) > area(rest) ? loop : rest);
  }
  return ring;
}

}  // namespace heraldo::field
