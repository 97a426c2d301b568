#pragma once

#include "core/random.hpp"
#include "field/table/table.hpp"

namespace heraldo::field {

// The piece with a footprint that suits its kind and size, turned at random, and centred on a point.
Element put_down(Piece piece, Point centre, Random& random);

// A ford or bridge, square across the middle of a river.
Element crossing_on(const Element& river, Size size);

}  // namespace heraldo::field
