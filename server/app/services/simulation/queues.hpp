#pragma once

#include "core/bot.hpp"

namespace heraldo::app {

// A post has enough marshals if nine in ten of those who come wait no longer than this.
inline constexpr std::chrono::seconds longest_fair_wait{30};
inline constexpr double share_served_in_time = 0.9;

// How many visitors would wait too long, if they stood in one line for whichever marshal is free first.
int kept_waiting(const std::vector<Visit>& visits, int marshals);

// The queues at every post, over a run of games.
class Queues {
 public:
  struct Staffing {
    int marshals = 1;
    double visits = 0;        // in a game
    double kept_waiting = 0;  // the share of them, with that many marshals
  };

  void add_game(const std::map<std::string, PostVisits>& posts);
  // The fewest marshals that are enough, by post.
  std::map<std::string, Staffing> staffing() const;

 private:
  struct Load {
    double visits = 0;
    std::vector<double> kept_waiting;  // with one marshal, with two, and so on until nobody is
  };

  int games_ = 0;
  std::map<std::string, std::string> kinds_;  // by post
  std::map<std::string, Load> loads_;         // by kind
};

}  // namespace heraldo::app
