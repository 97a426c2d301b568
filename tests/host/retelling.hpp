#pragma once

#include "tests/host/ledger.hpp"

namespace heraldo::host {

// The game that the surviving commands give, played on a blank game from the first of them until that time.
// It shares no code with the host's own redoing, and reads no logged event.
std::unique_ptr<Game> retell(const Ruleset& ruleset, const Ledger& ledger, GameTime until);

}  // namespace heraldo::host
