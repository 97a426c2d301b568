#include "replay/view_history.hpp"

#include "core/diff.hpp"

namespace heraldo::replay {
namespace {

// A seek applies at most one interval of steps, and a file holds at most so many whole views.
constexpr std::size_t shortest_interval = 200;
constexpr std::size_t most_keyframes = 40;
// A list this short is cheaper to send whole, unless its items are large.
constexpr std::size_t short_list = 8;

// What one seat alone is told, its side knows too.
Sight sight_in_replay(const Game& game, const Part& part, const Viewer& viewer) {
  if (part.owner.empty()) return game.sight(part, viewer);
  const bool knows = viewer.kind == Viewer::Kind::referee || game.side_of(part.owner) == viewer.id;
  return knows ? Sight::inside : Sight::none;
}

// [path] deletes a key, [path, value] sets it, and [path, start, count, items] replaces part of a list.
Json change_for(const Difference& difference) {
  const auto& [path, before, after] = difference;
  if (after == nullptr) return Json::array({path});
  const bool is_list = before != nullptr && before->is_array() && after->is_array() && !after->empty();
  if (!is_list || (after->size() <= short_list && after->front().is_primitive())) {
    return Json::array({path, *after});
  }
  const auto [first_old, first_new] =
      std::mismatch(before->begin(), before->end(), after->begin(), after->end());
  auto end_old = before->end();
  auto end_new = after->end();
  while (end_old != first_old && end_new != first_new && *(end_old - 1) == *(end_new - 1)) {
    --end_old;
    --end_new;
  }
  return Json::array({path, first_old - before->begin(), end_old - first_old, Json(first_new, end_new)});
}

// Brings the last key of the path up to date in `object`, and lists the changes. No `value` removes it.
void update_key(Json& object, const JsonPath& path, const Json* value, Json& changes) {
  const std::vector<Difference> differences = diff(find_key(object, path.back()), value, path);
  for (const Difference& difference : differences) changes.push_back(change_for(difference));
  if (value == nullptr) {
    object.erase(path.back());
  } else if (!differences.empty()) {
    object[path.back()] = *value;
  }
}

Json update_part(Json& view, const Part& part, const Json* value) {
  Json changes = Json::array();
  const std::string& key = part.owner.empty() ? part.key : part.owner;
  if (key.empty()) {
    update_key(view, {part.section}, value, changes);
    return changes;
  }
  if (!view.contains(part.section)) {
    const Json empty = Json::object();
    update_key(view, {part.section}, &empty, changes);
  }
  update_key(view[part.section], {part.section, key}, value, changes);
  return changes;
}

}  // namespace

ViewHistory::ViewHistory(const Narrator& narrator, std::size_t steps)
    : narrator_(narrator),
      keyframe_interval_(std::max(shortest_interval, steps / most_keyframes + 1)),
      viewpoints_{{Viewer::referee()}} {
  for (const std::string& side : narrator.sides()) viewpoints_.push_back({Viewer::side(side)});
  for (Viewpoint& viewpoint : viewpoints_) viewpoint.view[seats_section] = Json::object();
}

void ViewHistory::add_step(EntryNumber entry, GameTime time, const Game& game, const Game* earlier) {
  Json changes = Json::array();
  if (earlier == nullptr || earlier->phase() != game.phase()) {
    for (Viewpoint& viewpoint : viewpoints_) viewpoint.view["phase"] = game.phase();
    const ViewpointSet everyone = (1U << viewpoints_.size()) - 1;
    changes.push_back(Json::array({everyone, Json::array({"phase"}), game.phase()}));
  }
  for (const Part& part : game.parts(earlier)) {
    if (part.owner.empty() && part.key.empty()) whole_sections_.insert(part.section);
    // A section that is there whole has no room for each seat's share of it.
    const bool is_a_share = !part.owner.empty() && whole_sections_.contains(part.section);
    if (narrator_.shows_section(part.section) && !is_a_share) add_part(game, part, changes);
  }
  if (steps_.size() % keyframe_interval_ == 0) {
    Json views = Json::array();
    for (const Viewpoint& viewpoint : viewpoints_) views.push_back(viewpoint.view);
    keyframes_.push_back(json_text(views));
    changes.clear();
  }
  steps_.push_back(json_text(Json::array({entry, time, std::move(changes)})));
}

void ViewHistory::write(JsonWriter& out) const {
  out.field("keyframe_interval", keyframe_interval_);
  out.key("keyframes").list([&] {
    for (const std::string& keyframe : keyframes_) out.verbatim(keyframe);
  });
  out.key("steps").list([&] {
    for (const std::string& step : steps_) out.verbatim(step);
  });
}

// Viewpoints to which the same happens share their changes.
void ViewHistory::add_part(const Game& game, const Part& part, Json& changes) {
  std::map<Sight, Json> rendered;
  std::vector<std::pair<Json, ViewpointSet>> patches;
  for (std::size_t index = 0; index < viewpoints_.size(); ++index) {
    const Sight sight = sight_in_replay(game, part, viewpoints_[index].viewer);
    if (sight != Sight::none && !rendered.contains(sight)) rendered[sight] = game.render(part, sight);
    Json patch =
        update_part(viewpoints_[index].view, part, sight == Sight::none ? nullptr : &rendered[sight]);
    auto same = std::ranges::find(patches, patch, &std::pair<Json, ViewpointSet>::first);
    if (same == patches.end()) same = patches.emplace(same, std::move(patch), 0);
    same->second |= 1U << index;
  }
  for (auto& [patch, seen_by] : patches) {
    for (Json& change : patch) {
      change.insert(change.begin(), seen_by);
      changes.push_back(std::move(change));
    }
  }
}

}  // namespace heraldo::replay
