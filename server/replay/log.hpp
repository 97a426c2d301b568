#pragma once

#include <map>

#include "core/bad_input.hpp"
#include "host/journal/timeline.hpp"

// A game as one file: JSON Lines of a header, and then each entry exactly as it was stored and hashed.

namespace heraldo::replay {

using host::CommandEntry;
using host::Decision;
using host::Entry;
using host::EntryNumber;
using host::SentCommand;
using host::VoidEntry;

inline constexpr std::string_view log_format = "heraldo-log";
inline constexpr int log_version = 1;

struct Player {
  std::string name;
  int number = 0;

  bool operator==(const Player&) const = default;
};
HERALDO_STRUCT(Player, name, number)

// What stands outside the chain, so that it can be replaced or left out.
struct Labels {
  std::string name;
  std::map<SeatId, Player> players;
  std::map<std::string, std::string> attachments;

  // Catches an accident, or a careless edit. Whoever replaces a name on purpose can work it out again.
  std::string checksum() const;
  bool operator==(const Labels&) const = default;
};

// A game's entries, which stay in their file or database and are read as they are needed. For one thread at a
// time.
struct Log {
  std::string ruleset;
  Labels labels;
  EntryNumber last = 0;
  // Is asked only for entries from 1 to `last`, and must bear being asked again by whoever it visits.
  host::JournalReader source;

  // The log must outlive it.
  host::JournalReader journal() const;
  void read(EntryNumber first, EntryNumber until, const std::function<void(std::string_view)>& visit) const;
  std::string line(EntryNumber number) const;
  std::string last_link() const;
};

// Whether the referee put something right: a void, or anything else that needs a reason.
bool is_correction(const Entry& entry);

// A log's file is its header and then its entries, each with its line end. It holds no token, key, code or
// unrevealed seed.
std::string write_header(const Log& log);
std::string write_entries(const Log& log, EntryNumber first, EntryNumber last);
std::uint64_t size_of_entries(const Log& log);

// A file that is a log, but not one that Heraldo wrote. Any other BadInput means that it is no log at all.
struct DamagedLog : BadInput {
  // `entry` is 0 where the fault is in the header.
  DamagedLog(std::size_t at_line, EntryNumber at_entry, const std::string& cause);

  std::size_t line;
  EntryNumber entry;
};

}  // namespace heraldo::replay
