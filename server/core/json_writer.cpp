#include "core/json_writer.hpp"

namespace heraldo {

JsonWriter& JsonTree::key(std::string_view name) {
  key_ = name;
  return *this;
}

void JsonTree::open(Nest nest) {
  Json& place = next_place();
  place = nest == Nest::object ? Json::object() : Json::array();
  nests_.push_back(&place);
}

Json& JsonTree::next_place() {
  if (nests_.empty()) return root_;
  Json& nest = *nests_.back();
  return nest.is_object() ? nest[key_] : nest.emplace_back();
}

}  // namespace heraldo
