#include "core/diff.hpp"

namespace heraldo {
namespace {

void add_differences(const Json* before, const Json* after, JsonPath& path, std::size_t depth,
                     std::vector<Difference>& found) {
  const bool has_both = before != nullptr && after != nullptr;
  if (before == after || (has_both && *before == *after)) return;
  if (!has_both || !before->is_object() || !after->is_object() || path.size() >= depth) {
    found.push_back({path, before, after});
    return;
  }
  const auto compare_key = [&](const std::string& key, const Json* was, const Json* is) {
    path.push_back(key);
    add_differences(was, is, path, depth, found);
    path.pop_back();
  };
  for (const auto& [key, value] : before->get_ref<const Json::object_t&>()) {
    if (!after->contains(key)) compare_key(key, &value, nullptr);
  }
  for (const auto& [key, value] : after->get_ref<const Json::object_t&>()) {
    compare_key(key, find_key(*before, key), &value);
  }
}

}  // namespace

std::vector<Difference> diff(const Json* before, const Json* after, JsonPath path, std::size_t depth) {
  std::vector<Difference> found;
  add_differences(before, after, path, depth, found);
  return found;
}

const Json* find_key(const Json& object, const std::string& key) {
  const auto found = object.find(key);
  return found != object.end() ? &*found : nullptr;
}

}  // namespace heraldo
