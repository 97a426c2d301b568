#pragma once

#include "host/journal/decide_again.hpp"
#include "host/live_game.hpp"

// A marshal acts for heroes, stops the game, and takes back their own last act. Nothing else.

namespace heraldo::host {

// Whoever decides a command with `as` refuses the referee's verbs there, as for a player. Throws BadInput.
std::optional<Refusal> check_marshals_right(const LiveGame& live, const PendingChanges& pending,
                                            const std::string& marshal, const protocol::Command& command);

Refusal not_the_last_act();

// A marshal sees no preview. So each later act that their void undoes or changes goes to the referee's inbox.
void report_upset_acts(PendingChanges& pending, const std::string& marshal, const VoidOutcome& outcome);

}  // namespace heraldo::host
