#pragma once

#include "core/chronicler.hpp"
#include "replay/log.hpp"

namespace heraldo::replay {

// A set of viewpoints, one bit each: the referee's is the lowest, and the sides' follow.
using Eyes = unsigned;
inline constexpr Eyes referee_eyes = 1;

// The text of a JSON list that is written as it grows: a long game would not fit in memory as a tree.
class ListText {
 public:
  void add(const Json& item) { (text_ += text_.empty() ? '[' : ',') += item.dump(); }
  std::string close() && { return text_.empty() ? "[]" : std::move(text_ += ']'); }

 private:
  std::string text_;
};

// The views of the referee and of each side through a game: one step for each entry in force, holding what
// changed, and now and then a keyframe of the whole.
class Film {
 public:
  Film(const Chronicler& chronicler, std::size_t steps);

  // `earlier` is the game of the step before, if there was one.
  void add_step(EntryNumber entry, GameTime time, const Game& game, const Game* earlier);

  std::size_t keyframe_interval() const { return keyframe_interval_; }
  std::string take_keyframes() { return std::move(keyframes_).close(); }
  std::string take_steps() { return std::move(steps_).close(); }

 private:
  struct Camera {
    Viewer viewer;
    Json view = Json::object();
  };

  void shoot(const Game& game, const Part& part, Json& changes);

  const Chronicler& chronicler_;
  std::size_t keyframe_interval_;
  std::size_t taken_ = 0;
  std::vector<Camera> cameras_;
  ListText keyframes_;
  ListText steps_;
};

}  // namespace heraldo::replay
