#pragma once

#include <mutex>
#include <unordered_map>
#include <unordered_set>

#include "host/journal/entry.hpp"

namespace heraldo::host {

// What a journal's commands are known by: their senders' ids, and their refs. No void takes one away, so the
// copies of a timeline share them, across threads, instead of copying them.
class CommandIds {
 public:
  void add(const Entry& entry) {
    const std::lock_guard lock(mutex_);
    if (const auto* sent = entry.as<SentCommand>(); sent != nullptr && !sent->id.empty()) {
      accepted_[sent->by].insert(sent->id);
    }
    if (const auto* original = entry.as_original_command()) origins_[original->ref] = entry.number;
  }

  bool has_accepted(const std::string& by, const std::string& id) const {
    const std::lock_guard lock(mutex_);
    const auto ids = accepted_.find(by);
    return ids != accepted_.end() && ids->second.contains(id);
  }

  EntryNumber origin_of(const Ref& ref) const {
    const std::lock_guard lock(mutex_);
    const auto found = origins_.find(ref);
    return found == origins_.end() ? 0 : found->second;
  }

 private:
  mutable std::mutex mutex_;
  std::unordered_map<Ref, EntryNumber> origins_;
  std::unordered_map<std::string, std::unordered_set<std::string>> accepted_;
};

}  // namespace heraldo::host
