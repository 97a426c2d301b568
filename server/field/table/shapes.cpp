#include "field/table/shapes.hpp"

#include "field/geometry.hpp"

namespace heraldo::field {
namespace {

// The greatest width of each size, a little inside the guide's range.
double length_of(Size size, double fraction) {
  if (size == Size::large) return 21 + 3.5 * fraction;
  return size == Size::medium ? 11.5 + 3 * fraction : 5;
}

Ring oblong(double breadth) {
  return {{-1, -breadth}, {1, -breadth}, {1, breadth}, {-1, breadth}};
}

Ring blob(int corners, double roughness, Random& random) {
  const double breadth = 0.68 + 0.22 * random.fraction();
  const double phase = full_turn * random.fraction();
  Ring ring;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = full_turn * corner / corners;
    const Point at =
        heading(angle) * (1 + 0.07 * std::sin(3 * angle + phase) + roughness * random.fraction());
    ring.push_back({at.x, at.y * breadth});
  }
  return ring;
}

// A reach of water that winds through its own centre, along the line between its ends.
Ring meander(double breadth) {
  constexpr int corners = 28;
  Ring ring;
  for (int corner = 0; corner < corners; ++corner) {
    const Point round = heading(full_turn * corner / corners);
    const double bank = std::copysign(std::sqrt(std::abs(round.y)), round.y) * breadth;
    ring.push_back({round.x, bank + 0.13 * round.x * std::abs(std::sin(round.x * full_turn / 2))});
  }
  return ring;
}

Ring footprint(Piece piece, Random& random) {
  switch (piece.kind) {
    case Terrain::building:
      return oblong(0.55 + 0.3 * random.fraction());
    case Terrain::crops:
      return oblong(0.6 + 0.2 * random.fraction());
    case Terrain::obstacle:
      return oblong(1.3 / length_of(piece.size, 0));
    case Terrain::ruins:
      return {{-1, -0.8}, {1, -0.8}, {1, 0.3}, {0.4, 0.3}, {0.4, 0.8}, {-1, 0.8}};
    case Terrain::rocks:
      return blob(7, 0.25, random);
    case Terrain::river:
      return meander(0.16);
    case Terrain::stream:
      return meander(0.13);
    default:
      return blob(20, 0.03, random);
  }
}

// `along` is one unit long, and is where the shape's x axis will point.
Ring fitted(Ring shape, double length, Point along, Point centre) {
  const Point middle = centroid(shape);
  const double scale = length / greatest_width(shape);
  for (Point& corner : shape) {
    const Point from_middle = (corner - middle) * scale;
    corner = rounded(centre + along * from_middle.x + Point{-along.y, along.x} * from_middle.y, 100);
  }
  return shape;
}

}  // namespace

Element put_down(Piece piece, Point centre, Random& random) {
  // A wall is there to be stood behind, so it roughly faces the players.
  const double angle = (random.fraction() - 0.5) * full_turn * (piece.kind == Terrain::obstacle ? 0.2 : 1);
  const double length = length_of(piece.size, random.fraction());
  return {piece.kind, piece.size, centre, fitted(footprint(piece, random), length, heading(angle), centre)};
}

Element crossing_on(const Element& river, Size size) {
  const Point across = rightward(widest_span(river.polygon));
  return {Terrain::crossing, size, river.centre,
          fitted(oblong(0.5), length_of(size, 0), across, river.centre)};
}

}  // namespace heraldo::field
