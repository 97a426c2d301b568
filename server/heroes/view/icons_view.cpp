#include "heroes/view/render.hpp"

namespace heraldo::heroes {

Json render_icons(const State& state) {
  Json outlines = Json::object();
  for (const Icon& icon : state.rules().theme.icons()) outlines[icon.name] = icon.outline();
  return outlines;
}

}  // namespace heraldo::heroes
