#pragma once

#include "quest/state.hpp"

namespace heraldo::quest {

// The treasure cards that the player could play now, each on its own.
Cards playable_treasure(const Outlook& outlook);

}  // namespace heraldo::quest
