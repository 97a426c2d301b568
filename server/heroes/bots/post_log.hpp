#pragma once

#include "core/bot.hpp"
#include "heroes/model/state.hpp"
#include "heroes/rules/commands.hpp"

namespace heraldo::heroes {

// None for what happens in the open.
std::optional<Prop> place_of_act(const Hero& hero, const HeroCommand& command);

// Where and when bots would have needed a marshal, if they had no phones.
class PostLog {
 public:
  // A command that is refused takes a marshal's time too.
  void note(const HouseRules& rules, const std::optional<Prop>& place, bool began_battle, GameTime now);

  const std::map<std::string, PostVisits>& posts() const { return posts_; }

 private:
  std::map<std::string, PostVisits> posts_;
};

}  // namespace heraldo::heroes
