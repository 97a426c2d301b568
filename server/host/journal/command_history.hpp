#pragma once

#include <set>

#include "host/journal/entry.hpp"

namespace heraldo::host {

// Every command that a game ever accepted, and the voids that bear on them.
// The state of a game is what its surviving commands give, in order.
class CommandHistory {
 public:
  struct Command {
    EntryNumber origin = 0;
    GameTime time{};
    bool lasting = false;  // the creation and the joins, which nothing takes back

    bool operator==(const Command&) const = default;
  };

  // A void that reopened questions. Until its time they wait, and from then they have their full time.
  struct Reopening {
    EntryNumber number = 0;
    GameTime time{};
    GameTime asked{};          // no later than `time`
    EntryNumber earliest = 0;  // origin of a command that it took back or restored
    std::vector<std::string> questions;

    bool operator==(const Reopening&) const = default;
  };

  // Takes note of an original command or a void.
  void add(const Entry& entry);

  const Command* find_command(EntryNumber origin) const;
  bool is_void(EntryNumber number) const;
  std::size_t voids() const { return voids_.size(); }
  // Their entries, oldest first.
  std::vector<EntryNumber> latest_voids(std::size_t most) const;

  // The commands and voids that stand taken back.
  std::set<EntryNumber> voided() const;
  // The commands to decide. Some may yet be refused.
  std::vector<Command> survivors() const;
  // Of the voids that stand.
  std::vector<Reopening> reopenings() const;

 private:
  struct Void {
    EntryNumber number = 0;
    VoidTarget target;
  };

  // What came after the moment of a later rewind, and outlives it, comes at that moment instead.
  void cap_times(auto& items, auto number_of, const std::set<EntryNumber>& gone) const;

  std::vector<Command> commands_;
  std::vector<Void> voids_;
  std::vector<Reopening> reopenings_;
};

}  // namespace heraldo::host
