#pragma once

#include <map>

#include "host/journal/entry.hpp"

namespace heraldo::host {

// How long a marshal has to take an act back.
inline constexpr GameTime time_to_take_back = std::chrono::minutes(1);

// A command that a marshal sent for a hero, and the same marshal's answers to the questions that it raised.
struct MarshalAct {
  CommandEntry first;                // with the events of all of them
  std::vector<EntryNumber> origins;  // of all of them
  GameTime time{};                   // of the last of them
};

// The act that each marshal could take back, as follows from the journal.
class MarshalActs {
 public:
  // `before` is the game that the entry met.
  void add(const Entry& entry, const Game& before);
  // Null once it has been taken back: the one before it does not take its place.
  std::shared_ptr<const MarshalAct> last_of(const std::string& marshal) const;
  bool is_in_last_of(const std::string& marshal, EntryNumber origin) const;

 private:
  struct Acts {
    std::vector<std::shared_ptr<const MarshalAct>> recent;  // a fight may go on while the queue is served
    std::shared_ptr<const MarshalAct> last;
  };

  void add_command(const CommandEntry& command, GameTime time, const Ref& answered);
  void add_void(const VoidEntry& voiding);

  std::map<std::string, Acts> by_marshal_;
};

}  // namespace heraldo::host
