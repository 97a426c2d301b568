#pragma once

#include "quest/scene.hpp"

namespace heraldo::quest {

// Draws the first of the cards that are owed. An omen takes effect, and is not replaced.
void draw_owed_card(Scene& scene);

}  // namespace heraldo::quest
