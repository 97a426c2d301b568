#include "host/views/deep_changes.hpp"

namespace heraldo::host {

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

  change = text.whole;
  const std::optional<Json> before = recall(had, part, viewer);
  if (!before) return change;
  const Json after = Json::parse(text.json);
  const std::vector<Difference> differences =
      diff(&*before, &after, path_of(part), static_cast<std::size_t>(depth));
  // There are none if the keys have only changed places.
  if (differences.empty()) return change;
  protocol::Change deep = protocol::changes_for(differences);
  if (deep->size() <= change->size()) change = std::move(deep);
  return change;
}

}  // namespace heraldo::host
