#pragma once

#include "core/bot.hpp"
#include "heroes/model/state.hpp"
#include "heroes/rules/commands.hpp"

namespace heraldo::heroes {

// Where and when bots would have needed a marshal, if they had no phones.
class PostLog {
 public:
  // Before the command is decided. One that is refused takes a marshal's time too.
  void note(const HouseRules& rules, const Hero& hero, const HeroCommand& command, GameTime now);

  const std::map<std::string, PostVisits>& posts() const { return posts_; }

 private:
  std::map<std::string, PostVisits> posts_;
};

}  // namespace heraldo::heroes
