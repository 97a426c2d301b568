#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/json.hpp"

namespace heraldo {

// A player without a phone. It knows only its seat's view, as the wire carries it.
class Bot {
 public:
  struct Move {
    std::optional<Json> command;  // `do` and its fields
    GameTime think_again{};       // the game time at which to ask again
  };

  virtual ~Bot() = default;
  virtual Move think(const Json& view, GameTime now) = 0;
};

// A player comes to a marshal, and keeps them busy for a while.
struct Visit {
  GameTime at{};
  GameTime takes{};
};

// Where marshals stand. Posts of one `kind` differ only by chance, so they get as many marshals each.
struct PostVisits {
  std::string kind;
  std::vector<Visit> visits;  // in order of time
};

// What a skill that an organiser made did in the battles of its holders that came to the dice.
struct SkillRecord {
  bool has_effect = false;
  int battles = 0;
  int applied = 0;
  // Those that, with the same dice, would not have ended so without it.
  int won_by_it = 0;
  int lost_by_it = 0;
  std::map<std::string, int> holders;  // who began with it, by the contender that they played for
};

// What came of one game that bots played in virtual time.
struct Playout {
  std::optional<std::string> winner;  // none if it stalled
  GameTime length{};
  // Counts worth averaging, such as the props used.
  std::map<std::string, double> tallies;
  // One for each trait that a player had, such as a skill, and whether that player won.
  std::vector<std::pair<std::string, bool>> traits;
  // By the name of the post, in a game whose players have no phones.
  std::map<std::string, PostVisits> posts;
  std::map<std::string, SkillRecord> own_skills;
};

}  // namespace heraldo
