#pragma once

#include <memory>
#include <string>

#include "core/outcome.hpp"
#include "heroes/model/city.hpp"
#include "heroes/model/hero.hpp"

namespace heraldo::heroes {

// clang-format off
HERALDO_ENUM(RefusalCode,
  ended, not_started, paused, in_battle, out_of_play, busy,
  invalid, wrong_side, target_out_of_play, target_in_battle,
  exhausted, full, no_pick, no_gain, missing,
  not_your_city, no_resource, needs_building, max_level, under_construction, occupied,
  no_troops, pacified, truce, entrenched, own_city, too_few_regiments, no_skill, cooldown, needs_code,
  started, not_dealt, too_few_heroes, victory_pending)
// clang-format on

// What is full, missing or exhausted.
HERALDO_ENUM(Thing, resource, artifact, star, regiment, machine, work, trench, question, hero, claim)

// Why a correction is `invalid`, where the game may have moved on since the referee looked.
HERALDO_ENUM(Obstacle, no_hero, no_timer, no_battle, has_verdict, time_passed, no_mine, no_proclamation,
             has_begun, not_running, too_many_proclamations, no_guardian, guardian_exists, design_too_large)

// What few refusals have. It is kept apart because each view asks the guards a hundred times.
struct Particulars {
  std::optional<Excess> excess;
  std::string cause;  // where the code alone would not say enough
  std::string place;  // of the item at fault, in a file
};

struct RuleRefusal {
  RefusalCode code{};
  std::optional<Thing> what;
  std::optional<Need> need;
  std::optional<Obstacle> obstacle;
  std::shared_ptr<const Particulars> rest;

  Particulars particulars() const { return rest ? *rest : Particulars(); }
};

// A guard's answer: nothing, if the command may go on.
using MaybeRefusal = std::optional<RuleRefusal>;
inline constexpr std::nullopt_t accepted = std::nullopt;

inline RuleRefusal refuse(RefusalCode code) {
  return {code};
}
inline RuleRefusal refuse(RefusalCode code, Thing what) {
  return {code, what};
}
inline RuleRefusal refuse(Obstacle obstacle) {
  return {.code = RefusalCode::invalid, .obstacle = obstacle};
}
inline RuleRefusal refuse(Need need) {
  return {.code = RefusalCode::needs_building, .need = need};
}
RuleRefusal refuse(RefusalCode code, std::string_view cause);
RuleRefusal refuse(Excess excess);

MaybeRefusal check_in_game(const HouseRules& rules, const SkillKey& skill);

Refusal to_refusal(const RuleRefusal& refused);

}  // namespace heraldo::heroes
