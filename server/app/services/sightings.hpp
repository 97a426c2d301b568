#pragma once

#include <map>
#include <set>

#include "core/describe.hpp"
#include "host/journal/timeline.hpp"

namespace heraldo::app {

// An act that shows where a player was, and when.
struct Sighting {
  host::EntryNumber entry = 0;
  SeatId hero;
  std::string do_;  // the verb
  std::string place;
  GameTime at_ms{};
};
HERALDO_STRUCT(Sighting, entry, hero, do_, place, at_ms)

// Ground that was covered in a known time: by one hero between two acts, or by a hero and the target of its
// attack, from their last places until they met.
struct Run {
  host::EntryNumber entry = 0;  // of the act that ended it
  Sighting from;
  Sighting to;
  std::optional<GameTime> met;
  GameTime time{};  // of both heroes together, if they met
};

// Follows the journal of a game of Heroes as it grows. Wherever a place or a time is in doubt there is no
// run.
class Sightings {
 public:
  void catch_up(const host::Timeline& timeline);
  // Voided acts are among them.
  const std::vector<Run>& runs() const { return runs_; }

 private:
  void note(const host::CommandEntry& act, GameTime arrived);
  std::optional<GameTime> time_of(const SeatId& hero, GameTime arrived, std::optional<GameTime> said_done);
  std::string place_of(const GameCommand& command);
  void note_meeting(const host::CommandEntry& attack, GameTime time);

  host::EntryNumber read_ = 0;
  std::vector<Run> runs_;
  std::map<SeatId, Sighting> last_;
  std::set<std::string> props_taken_;
  bool clock_has_jumped_ = false;
  // When each phone was first in touch after the latest jump.
  std::map<SeatId, GameTime> clocks_set_;
};

}  // namespace heraldo::app
