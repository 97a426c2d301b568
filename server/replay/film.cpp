#include "replay/film.hpp"

#include "replay/patches.hpp"

namespace heraldo::replay {
namespace {

// A seek applies at most one interval of steps, and a file holds at most so many whole views.
constexpr std::size_t shortest_interval = 200;
constexpr std::size_t most_keyframes = 40;

// What one seat alone is told, its side knows too.
Sight sight_in_replay(const Game& game, const Part& part, const Viewer& viewer) {
  if (part.owner.empty()) return game.sight(part, viewer);
  const bool knows = viewer.kind == Viewer::Kind::referee || game.side_of(part.owner) == viewer.id;
  return knows ? Sight::inside : Sight::none;
}

// Brings one key of an object up to date, and lists the changes. Null `value` removes it.
void update_key(Json& object, const std::string& key, const Json* value, Json path, Json& changes) {
  path.push_back(key);
  const auto old = object.find(key);
  if (value == nullptr) {
    if (object.erase(key) > 0) changes.push_back(Json::array({path}));
  } else if (old == object.end()) {
    changes.push_back(Json::array({path, *value}));
    object[key] = *value;
  } else if (*old != *value) {
    list_changes(*old, *value, path, changes);
    *old = *value;
  }
}

Json update_part(Json& view, const Part& part, const Json* value) {
  Json changes = Json::array();
  const std::string& key = part.owner.empty() ? part.key : part.owner;
  if (key.empty()) {
    update_key(view, part.section, value, Json::array(), changes);
    return changes;
  }
  if (!view.contains(part.section)) {
    const Json empty = Json::object();
    update_key(view, part.section, &empty, Json::array(), changes);
  }
  update_key(view[part.section], key, value, Json::array({part.section}), changes);
  return changes;
}

}  // namespace

Film::Film(const Chronicler& chronicler, std::size_t steps)
    : chronicler_(chronicler),
      keyframe_interval_(std::max(shortest_interval, steps / most_keyframes + 1)),
      cameras_{{Viewer::referee()}} {
  for (const std::string& side : chronicler.sides()) cameras_.push_back({Viewer::side(side)});
  for (Camera& camera : cameras_) camera.view[seats_section] = Json::object();
}

void Film::add_step(EntryNumber entry, GameTime time, const Game& game, const Game* earlier) {
  Json changes = Json::array();
  if (earlier == nullptr || earlier->phase() != game.phase()) {
    for (Camera& camera : cameras_) camera.view["phase"] = game.phase();
    const Eyes everyone = (1U << cameras_.size()) - 1;
    changes.push_back(Json::array({everyone, Json::array({"phase"}), game.phase()}));
  }
  for (const Part& part : game.parts(earlier)) {
    if (chronicler_.shows(part.section)) shoot(game, part, changes);
  }
  if (taken_++ % keyframe_interval_ == 0) {
    Json views = Json::array();
    for (const Camera& camera : cameras_) views.push_back(camera.view);
    keyframes_.add(views);
    changes.clear();
  }
  steps_.add(Json::array({entry, time, std::move(changes)}));
}

// Viewpoints to which the same happens share their changes.
void Film::shoot(const Game& game, const Part& part, Json& changes) {
  std::map<Sight, Json> rendered;
  std::vector<std::pair<Json, Eyes>> patches;
  for (std::size_t index = 0; index < cameras_.size(); ++index) {
    const Sight sight = sight_in_replay(game, part, cameras_[index].viewer);
    if (sight != Sight::none && !rendered.contains(sight)) rendered[sight] = game.render(part, sight);
    Json patch = update_part(cameras_[index].view, part, sight == Sight::none ? nullptr : &rendered[sight]);
    auto same = std::ranges::find(patches, patch, &std::pair<Json, Eyes>::first);
    if (same == patches.end()) same = patches.emplace(same, std::move(patch), 0);
    same->second |= 1U << index;
  }
  for (auto& [patch, eyes] : patches) {
    for (Json& change : patch) {
      change.insert(change.begin(), eyes);
      changes.push_back(std::move(change));
    }
  }
}

}  // namespace heraldo::replay
