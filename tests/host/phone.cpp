#include "tests/host/phone.hpp"

#include "tests/host/transcript.hpp"
#include "tests/host/violation.hpp"

namespace heraldo::host {
namespace {

void apply_change(Json& view, Json& change) {
  const auto path = change.at("path").get<std::vector<std::string>>();
  Json* parent = &view;
  for (std::size_t key = 0; key + 1 < path.size(); ++key) {
    // Only the first of two keys may be new.
    const bool may_be_new = path.size() == 2 && !parent->contains(path[key]);
    parent = &(*parent)[path[key]];
    require(may_be_new || parent->is_object(), "a patch's path leads through what is no object");
  }
  if (change.contains("value")) {
    (*parent)[path.back()] = std::move(change["value"]);
  } else if (parent->is_object()) {
    parent->erase(path.back());
  }
}

}  // namespace

void Phone::connect(Harness& harness) {
  if (std::exchange(connected_, true)) return;
  LiveGame& live = harness.live_game();
  live.subscribers().add(*this, viewer_, live.snapshot(), live.now());
}

void Phone::disconnect(Harness& harness) {
  if (std::exchange(connected_, false)) harness.live_game().subscribers().remove(*this);
}

void Phone::check_against(const Harness& harness) {
  // Fresh views are most of the simulator's cost. A snapshot's game and records are never changed, only
  // replaced.
  const Snapshot snapshot = harness.live_game().snapshot();
  if (checked_ && checked_->game == snapshot.game && checked_->records == snapshot.records &&
      checked_->proof == snapshot.proof && checked_->phase == snapshot.phase) {
    return;
  }
  checked_ = snapshot;
  const Json fresh = harness.view(viewer_);
  if (!connected_) return;
  // A phone runs the clock by itself.
  view_["time_ms"] = fresh.at("time_ms");
  require_same(fresh, view_, "a patched view is not the fresh one");
}

void Phone::send(std::string message) {
  Json json = Json::parse(message);
  transcribe("phone " + viewer_.id, json);
  const auto type = json.at("type").get<std::string>();
  if (type != "heartbeat") checked_.reset();
  if (type == "view") view_ = std::move(json.at("view"));
  if (type != "patch") return;
  ++patches_;
  for (Json& change : json.at("changes")) {
    const auto keys = static_cast<int>(change.at("path").size());
    require(keys <= patch_depth_, "a patch's path is deeper than its phone takes");
    longest_path_ = std::max(longest_path_, keys);
    apply_change(view_, change);
  }
}

}  // namespace heraldo::host
