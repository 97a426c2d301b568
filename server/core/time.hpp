#pragma once

#include <chrono>

namespace heraldo {

// Time since the start of a game. It runs only while the game does.
using GameTime = std::chrono::milliseconds;

}  // namespace heraldo
