#pragma once

#include "quest/verbs.hpp"

// The order of play. Each of these runs the game on to its next question, or to its end.

namespace heraldo::quest {

void start_game(Scene& scene);

// A refusal leaves the scene untouched.
Objection act(Scene& scene, const SeatId& hero, const Command& command);

// The open question's deadline has come: those who have not answered get their default.
void time_out(Scene& scene);

}  // namespace heraldo::quest
