#include "field/park/mirror.hpp"

#include "core/lists.hpp"

namespace heraldo::field {

double mirrored_share(const Layout& layout) {
  const Mirror mirror(layout.cities);
  std::array<int, 2> twinned{};
  int all = 0;
  for (const std::vector<Point>& points : layout.props.values) {
    const double tolerance = mirror.tolerance(size_of(points));
    for (const Point at : points) {
      for (const int way : {0, 1}) {
        const Point image = mirror.images(at)[way];
        const auto is_twin = [&](Point other) { return distance(image, other) < tolerance; };
        if (std::ranges::any_of(points, is_twin)) ++twinned[way];
      }
    }
    all += size_of(points);
  }
  return 1.0 * std::max(twinned[0], twinned[1]) / std::max(all, 1);
}

}  // namespace heraldo::field
