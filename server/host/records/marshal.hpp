#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/json.hpp"

namespace heraldo::host {

// A marshal who serves, as other marshals and the desk may know them.
struct Marshal {
  std::string id;
  std::string name;
  std::optional<std::string> post;  // the name of a prop; none for one who roams

  bool operator==(const Marshal&) const = default;
};
HERALDO_STRUCT(Marshal, id, name, post)

using Marshals = std::vector<Marshal>;

}  // namespace heraldo::host
