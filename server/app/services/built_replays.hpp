#pragma once

#include "app/services/services.hpp"
#include "app/services/stored_log.hpp"
#include "replay/replay.hpp"

namespace heraldo::app {

// The replay of one stored log, built when it is first asked for.
class BuiltReplay {
 public:
  struct Texts {
    replay::Replay replay;
    std::string gzipped;  // the whole
  };

  explicit BuiltReplay(StoredLog stored) : stored_(std::move(stored)) {}

  bool is_of(const StoredLog& other) const;
  // Only on the game's `replay_queue`. Throws DamagedGame, or 404.
  const Texts& texts();

 private:
  StoredLog stored_;
  std::optional<Texts> texts_;
};

// So that no game's replay waits for another's.
inline std::string replay_queue(const std::string& game) {
  return "replay " + game;
}

// Keeps the latest for a while, since every phone asks for the same one when a game ends.
class BuiltReplays : public std::enable_shared_from_this<BuiltReplays> {
 public:
  explicit BuiltReplays(Services& services) : services_(services) {}

  std::shared_ptr<BuiltReplay> of(const db::GameInfo& info);

 private:
  using Kept = std::vector<std::pair<std::string, std::shared_ptr<BuiltReplay>>>;

  void drop(Kept::iterator kept);

  Services& services_;
  Kept kept_;  // by game, oldest first
};

}  // namespace heraldo::app
