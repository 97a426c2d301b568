#pragma once

#include "core/reader.hpp"
#include "field/point.hpp"

namespace heraldo::field {

// Room for national grids, whose coordinates run to millions of metres.
inline constexpr double farthest = 1e8;

inline Point read_point(const Value& value) {
  const std::vector<Value> pair = value.list(2, 2);
  return {pair[0].number(-farthest, farthest), pair[1].number(-farthest, farthest)};
}

inline void to_json(Json& out, Point at) {
  out = Json::array({at.x, at.y});
}

}  // namespace heraldo::field
