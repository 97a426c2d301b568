#include "heroes/view/render.hpp"

namespace heraldo::heroes {

Json render_icons(const State& state) {
  Json outlines = Json::object();
  for (const Icon& icon : state.rules().theme.icons()) outlines[icon.name] = icon.outline();
  for (const auto& [key, skill] : state.rules().own_skills.by_key) {
    if (skill.icon) outlines[skill.icon->name] = skill.icon->outline();
  }
  return outlines;
}

}  // namespace heraldo::heroes
