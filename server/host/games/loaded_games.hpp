#pragma once

#include <future>

#include "host/live_game.hpp"

namespace heraldo::host {

// A game whose journal or records cannot be loaded. The others are not affected.
struct DamagedGame : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The games of one store. Each is loaded when first asked for, so start-up does not grow with their number.
class LoadedGames {
 public:
  LoadedGames(db::Store& store, std::vector<const Ruleset*> rulesets, AwakeClock& awake)
      : store_(store), rulesets_(std::move(rulesets)), awake_(awake) {}

  const std::vector<const Ruleset*>& rulesets() const { return rulesets_; }
  const Ruleset* find_ruleset(std::string_view name) const;

  // Null if there is no such game. It reads the journal, unless a worker has and that still fits. Throws
  // DamagedGame.
  std::shared_ptr<LiveGame> open(const std::string& id,
                                 const std::shared_future<LoadedJournal>* read = nullptr);
  // The game, if `open` would read its journal.
  std::optional<db::GameInfo> yet_to_load(const std::string& id) const;
  std::shared_ptr<LiveGame> find_open(const std::string& id) const;
  const std::map<std::string, std::shared_ptr<LiveGame>>& all() const { return games_; }
  void close(const std::string& id);
  // Frees the memory of ended games that nobody is looking at.
  void close_idle();
  // Shows them in every game, from now on.
  void set_marshals(Marshals marshals);

 private:
  db::Store& store_;
  std::vector<const Ruleset*> rulesets_;
  AwakeClock& awake_;
  std::shared_ptr<const Marshals> marshals_ = std::make_shared<const Marshals>();
  std::map<std::string, std::shared_ptr<LiveGame>> games_;
  // What is wrong with each, so that phones that keep retrying do not have it read again and again.
  std::map<std::string, std::string> damaged_;
};

}  // namespace heraldo::host
