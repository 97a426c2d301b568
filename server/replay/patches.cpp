#include "replay/patches.hpp"

namespace heraldo::replay {
namespace {

// A list this short is cheaper to send whole, unless its items are large.
constexpr std::size_t short_list = 8;

bool is_worth_splicing(const Json& list) {
  return list.size() > short_list || (!list.empty() && list.front().is_structured());
}

Json splice(const Json& before, const Json& after, const Json& path) {
  const std::size_t shorter = std::min(before.size(), after.size());
  std::size_t head = 0;
  while (head < shorter && before[head] == after[head]) ++head;
  std::size_t tail = 0;
  while (head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;
  Json items = Json::array();
  for (std::size_t index = head; index < after.size() - tail; ++index) items.push_back(after[index]);
  return Json::array({path, head, before.size() - head - tail, std::move(items)});
}

void list_key_changes(const Json& before, const Json& after, Json& path, Json& changes) {
  for (auto item = before.begin(); item != before.end(); ++item) {
    if (after.contains(item.key())) continue;
    changes.push_back(Json::array({path}));
    changes.back().front().push_back(item.key());
  }
  for (auto item = after.begin(); item != after.end(); ++item) {
    const auto was = before.find(item.key());
    if (was != before.end() && *was == *item) continue;
    path.push_back(item.key());
    if (was == before.end()) {
      changes.push_back(Json::array({path, *item}));
    } else {
      list_changes(*was, *item, path, changes);
    }
    path.erase(path.size() - 1);
  }
}

}  // namespace

void list_changes(const Json& before, const Json& after, Json& path, Json& changes) {
  if (before.is_object() && after.is_object()) return list_key_changes(before, after, path, changes);
  if (before == after) return;
  const bool splices = before.is_array() && after.is_array() && is_worth_splicing(after);
  changes.push_back(splices ? splice(before, after, path) : Json::array({path, after}));
}

}  // namespace heraldo::replay
