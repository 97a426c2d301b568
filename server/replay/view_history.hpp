#pragma once

#include <set>

#include "core/narrator.hpp"
#include "replay/log.hpp"

namespace heraldo::replay {

// A set of viewpoints, one bit each: the referee's is the lowest, and the sides' follow.
using ViewpointSet = unsigned;
inline constexpr ViewpointSet referee_viewpoint = 1;

// The views of the referee and of each side through a game: one step for each entry in force, holding what
// changed, and now and then a keyframe of the whole.
class ViewHistory {
 public:
  ViewHistory(const Narrator& narrator, std::size_t steps);

  // `earlier` is the game of the step before, if there was one.
  void add_step(EntryNumber entry, GameTime time, const Game& game, const Game* earlier);

  // Adds `keyframe_interval`, `keyframes` and `steps` to the object that is open.
  void write(JsonWriter& out) const;

 private:
  struct Viewpoint {
    Viewer viewer;
    Json view = Json::object();
  };

  void add_part(const Game& game, const Part& part, Json& changes);

  const Narrator& narrator_;
  std::size_t keyframe_interval_;
  std::vector<Viewpoint> viewpoints_;
  std::set<std::string> whole_sections_;
  // As JSON text: the trees of a long game would not fit in memory.
  std::vector<std::string> keyframes_;
  std::vector<std::string> steps_;
};

}  // namespace heraldo::replay
