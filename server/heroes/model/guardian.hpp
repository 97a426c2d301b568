#pragma once

#include "heroes/model/hero.hpp"

namespace heraldo::heroes {

inline constexpr int most_guardians = 12;

// Before its key, this makes a guardian's id in a battle, and its marshal's post.
inline constexpr std::string_view guardian_prefix = "guardian:";

inline std::string key_of_guardian(const HeroId& id) {
  return id.substr(guardian_prefix.size());
}

using GuardianKey = Label<40>;

struct GuardianPrize {
  Whole<0, 100> resources;
  Whole<0, 100> artifacts;

  bool operator==(const GuardianPrize&) const = default;
};
HERALDO_STRUCT_WITH_OPTIONAL(GuardianPrize, (), (resources, artifacts))

// A guardian as the organiser words it.
struct GuardianPlan {
  static constexpr bool null_is_absent = true;
  GuardianKey guardian;
  Label<60> name;
  ByTier<Whole<0, 9999>> army;
  Whole<-100, 100> bonus = 0;
  GuardianPrize prize;
  std::optional<Wait> seconds;  // out of play once beaten; with none, for good

  bool operator==(const GuardianPlan&) const = default;
};
HERALDO_STRUCT_WITH_OPTIONAL(GuardianPlan, (guardian, name, army, bonus), (prize, seconds))

// It goes through a battle's steps as a hero with no side, level, skills or goods. Beaten, it is
// `respawning`, or `defeated` for good.
struct Guardian : Hero {
  explicit Guardian(GuardianPlan planned) : plan(std::move(planned)) {
    id = std::string(guardian_prefix) + plan.guardian;
    is_guardian = true;
    level = 0;
    muster();
  }

  // It comes whole to every battle, whatever an ambush did in the last.
  void muster() {
    for (const Tier tier : all_tiers) army[tier] = plan.army[tier];
  }
  bool is_removed() const { return status == Status::removed; }

  bool operator==(const Guardian&) const = default;

  GuardianPlan plan;
};

}  // namespace heraldo::heroes
