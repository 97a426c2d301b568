#pragma once

#include <string>

#include "core/messages.hpp"
#include "field/park/naming.hpp"
#include "field/park/plan.hpp"

namespace heraldo::field {

// The crew sees every prop and the route. Players see the cities, the mines and where the Wi-Fi ends.
HERALDO_ENUM(MapAudience, crew, players)

// SVG, as wide as the printable part of an A4 page and no taller.
std::string draw_map(const Plan& plan, MapAudience audience, const Language& language,
                     const Naming& naming = {});

}  // namespace heraldo::field
