#pragma once

#include "core/json.hpp"
#include "field/point.hpp"

namespace heraldo::field {

inline void to_json(Json& out, Point at) {
  out = Json::array({at.x, at.y});
}

}  // namespace heraldo::field
