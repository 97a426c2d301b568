#pragma once

#include "core/bot.hpp"
#include "heroes/model/state.hpp"

namespace heraldo::heroes {

// What the game's own skills do in a game of bots.
class SkillLog {
 public:
  SkillLog() = default;
  // Once the game has started. Later skills go to those who are winning already.
  explicit SkillLog(const State& state);

  // Of a battle that the dice decided.
  void note(const State& state, const Battle& decided);
  const std::map<std::string, SkillRecord>& records() const { return records_; }

 private:
  void note_fighter(const Hero& hero, const Battle& battle);

  std::map<std::string, SkillRecord> records_;
};

}  // namespace heraldo::heroes
