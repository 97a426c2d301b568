#pragma once

#include "core/json.hpp"

namespace heraldo::replay {

// Appends to the list `changes` what turns `before` into `after`, which both stand at `path`:
//   [path]                      deletes a key
//   [path, value]               sets it
//   [path, start, count, items] replaces `count` items of a list
void list_changes(const Json& before, const Json& after, Json& path, Json& changes);

}  // namespace heraldo::replay
