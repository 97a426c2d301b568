#include "host/views/deep_changes.hpp"

namespace heraldo::host {
namespace {

// What differs under each key of an object. Every change repeats its path, so where much has changed in one
// place, that place is named whole.
std::vector<Difference> shortest_inside(const Difference& outer, std::size_t depth) {
  std::vector<Difference> shortest;
  for (Difference& whole :
       diff(outer.before, outer.after, outer.path, std::min(outer.path.size() + 1, depth))) {
    if (whole.path == outer.path) return {std::move(whole)};
    std::vector<Difference> inside = shortest_inside(whole, depth);
    if (inside.size() > 1 && protocol::changes_for(inside)->size() > protocol::changes_for({whole})->size()) {
      inside = {std::move(whole)};
    }
    std::ranges::move(inside, std::back_inserter(shortest));
  }
  return shortest;
}

}  // namespace

Fingerprint fingerprint_of(const std::string& text) {
  return std::hash<std::string>()(text) | 1U;
}

JsonPath path_of(const Part& part) {
  return part.key.empty() ? JsonPath{part.section} : JsonPath{part.section, part.key};
}

std::optional<Json> DeepChanges::recall(Fingerprint had, const Part& part, const Viewer& viewer) const {
  try {
    const std::string text = earlier_->text_of(part, earlier_->sight(part, viewer), viewer);
    if (fingerprint_of(text) != had) return std::nullopt;
    return Json::parse(text);
  } catch (const std::exception&) {
    // It could not be written then either, and has had its alarm.
    return std::nullopt;
  }
}

protocol::Change DeepChanges::between(Fingerprint had, const PartText& text, const Part& part,
                                      const Viewer& viewer, int depth) {
  // A path has keys and no indices, so only an object has anything inside to name.
  if (earlier_ == nullptr || had == 0 || !text.json.starts_with('{')) return text.whole;
  protocol::Change& change = known_[{had, text.fingerprint, depth, part.section, part.key}];
  if (change) return change;

  const std::optional<Json> before = recall(had, part, viewer);
  if (!before) return text.whole;
  change = text.whole;
  const Json after = Json::parse(text.json);
  const std::vector<Difference> differences =
      shortest_inside({path_of(part), &*before, &after}, static_cast<std::size_t>(depth));
  // There are none if the keys have only changed places.
  if (differences.empty()) return change;
  protocol::Change deep = protocol::changes_for(differences);
  if (deep->size() <= change->size()) change = std::move(deep);
  return change;
}

}  // namespace heraldo::host
