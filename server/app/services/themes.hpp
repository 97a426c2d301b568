#pragma once

#include "core/game.hpp"
#include "core/messages.hpp"
#include "field/park/naming.hpp"
#include "heroes/model/house_rules.hpp"

// A game's own names, for the rooms that word things and know no game.

namespace heraldo::app {

// The book's, for a game of another ruleset.
heroes::HouseRules heroes_rules_of(const Game& game);
// The book's, for an empty path.
heroes::HouseRules heroes_rules_in_file(const std::string& path);

field::Naming park_naming(const heroes::Theme& theme, const Language& language);

}  // namespace heraldo::app
