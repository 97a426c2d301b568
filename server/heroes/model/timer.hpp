#pragma once

#include <cstdint>
#include <string>

#include "heroes/model/skill.hpp"

namespace heraldo::heroes {

HERALDO_ENUM(TimerKind, work, respawn, thaw, grace, truce, cooldown, question, visit, time_limit, claim,
             proclamation)

struct Timer {
  TimerKind kind{};
  HeroId hero;   // in a truce, who brought it about
  HeroId other;  // and who else it binds, who is to answer a claim, or which proclamation
  std::optional<Skill> skill;
  GameTime since{};
  GameTime until{};
  Ref ref;
  std::int64_t order = 0;  // timers due together fire in the order they were set

  // The name by which the referee can move it.
  std::string id() const {
    std::string name = name_of(kind);
    if (!hero.empty()) name += ":" + hero;
    if (!other.empty()) name += ":" + other;
    if (skill) name += ":" + name_of(*skill);
    return name;
  }

  bool fires_before(const Timer& rival) const {
    return until != rival.until ? until < rival.until : order < rival.order;
  }

  bool operator==(const Timer&) const = default;
};

}  // namespace heraldo::heroes
