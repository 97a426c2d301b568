#pragma once

#include "host/commands/voiding.hpp"
#include "host/live_game.hpp"

namespace heraldo::host {

// How a job went.
struct JobResult {
  enum class Kind { saved, refused, not_saved };

  Kind kind = Kind::saved;
  Refusal refusal;  // why, unless it was saved

  bool is_saved() const { return kind == Kind::saved; }
};

inline JobResult refused(Refusal refusal) {
  const auto kind = refusal.code == "not_saved" ? JobResult::Kind::not_saved : JobResult::Kind::refused;
  return {kind, std::move(refusal)};
}

inline Refusal game_was_deleted() {
  return {"not_found", "That game was deleted."};
}

// Something to do to one game. A job that refuses or throws leaves no trace in the changes.
struct Job {
  // A void is too long for a batch, and has this in place of `work`.
  struct VoidRequest {
    PendingChanges::Receipt receipt;
    // Gives none for a repeat of one that is done.
    std::function<Outcome<std::optional<Voiding>>(const PendingChanges&)> ask;
  };

  std::shared_ptr<LiveGame> live;
  std::function<std::optional<Refusal>(PendingChanges&)> work;
  std::function<void(const JobResult&)> done;
  // Safety may hang on it. It never waits for a void, and what it does to the records is shown even if it
  // cannot be saved.
  bool urgent = false;
  std::optional<VoidRequest> voiding;
  // Of the connection that it came by, if that keeps an order. A void holds up the rest of its own.
  std::uint64_t channel = 0;
};

}  // namespace heraldo::host
