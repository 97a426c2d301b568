#pragma once

#include "core/schema.hpp"

namespace heraldo {

// One of the pictures in `protocol/icons`, by its name.
struct Icon {
  std::string name;

  // An SVG path in a square of 512 units. Empty for an icon that only a newer Heraldo has.
  std::string outline() const;

  void read(const Value& value);
  static Json schema(Schemas& schemas) { return schemas.of<Text<1, longest_id>>(); }

  bool operator==(const Icon&) const = default;
};

void to_json(Json& out, const Icon& icon);
void from_json(const Json& in, Icon& icon);

}  // namespace heraldo
