#pragma once

#include "host/host.hpp"

// Making and unmaking games. Each commits at once, and may throw StorageError.

namespace heraldo::host {

// A refusal is `invalid`, naming the house rule at fault, or `too_many`.
Outcome<db::GameInfo> create_game(Host& host, const std::string& name, const Ruleset& ruleset,
                                  const Json& rules);

// A new lobby that takes over the game's players, logins, house rules, codes and attachments.
Outcome<db::GameInfo> start_afresh(Host& host, LiveGame& live, const std::string& by);

// A game from another server's log, which can be watched but not played on.
struct ImportedGame {
  std::string name;
  const Ruleset* ruleset = nullptr;
  std::vector<Seat> seats;
  bool ended = false;
  std::map<std::string, std::string> attachments;
  // None after the last. The lines must have been checked.
  std::function<std::optional<std::string>()> next_line;
};

// This one takes many commits, and the game appears with the last. A refusal is `not_saved`.
void import_game(Host& host, ImportedGame game, std::function<void(const Outcome<db::GameInfo>&)> done);

// Works on a damaged game too. If it was started afresh from another, that one gets back the logins and the
// join code, which is refused during an emergency.
std::optional<Refusal> delete_game(Host& host, const db::GameInfo& info);

// To be called at each start, before any command. If the store has gone back in time, every game that has not
// ended commits to a new seed: the play that was lost may have shown the old one, or its next dice. Throws
// StorageError if that cannot be saved, and then it is still owed.
void recover_from_data_loss(Host& host);

}  // namespace heraldo::host
