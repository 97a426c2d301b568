#pragma once

#include "replay/log.hpp"

namespace heraldo::replay {

// Takes out of a log what people typed into it, which may name anyone: reasons, groups and the names of
// creatures. The chain is hashed again from the first line that changes. The dice and the rulings hold.
class Redaction {
 public:
  // Reads the log once, and keeps only what it needs to work any line out again.
  explicit Redaction(const Log& log);

  // The texts that are left out, one to a line.
  const std::string& erased() const { return erased_; }
  // As `size_of_entries` would give it.
  std::uint64_t size() const { return size_; }
  // For that log, or another reader of the same entries. This object must outlive the result.
  Log applied_to(const Log& log) const;

 private:
  std::map<std::string, std::size_t> groups_;
  std::vector<std::string> links_;  // the new `prev` of every so many entries
  std::string erased_;
  std::uint64_t size_ = 0;
};

// The texts that would be left out of those entries that have a reason or a group. It parses no others.
std::string reasons_and_groups(const Log& log);

}  // namespace heraldo::replay
