#pragma once

#include "core/messages.hpp"

// The window of `heraldo open`, whose reader may never have seen a terminal. A message is shown in every
// language.

namespace heraldo::app::window {

void say(const std::string& key, const MessageValues& values = {});
// Something to copy, or a cause that has no translation.
void show(const std::string& text);
// The window goes when the program ends, so this keeps it on the screen until Enter.
void hold();
// Waits for a line: true for "1", and false for Enter alone or with nobody to ask.
bool say_and_ask(const std::string& key, const MessageValues& values = {});

}  // namespace heraldo::app::window
