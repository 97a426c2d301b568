#pragma once

#include <string_view>

#include "heroes/model/hero.hpp"

// What heroes find, learn and hand each other.

namespace heraldo::heroes {

struct ResourceTaken {
  static constexpr std::string_view type = "resource_taken";
  HeroId hero;
  int mine = 0;
};

struct ArtifactTaken {
  static constexpr std::string_view type = "artifact_taken";
  HeroId hero;
  int number = 0;
};

struct StarTaken {
  static constexpr std::string_view type = "star_taken";
  HeroId hero;
  int number = 0;
};

struct LevelGained {
  static constexpr std::string_view type = "level_gained";
  HeroId hero;
  int level = 0;
};

struct SkillLearnt {
  static constexpr std::string_view type = "skill_learnt";
  HeroId hero;
  Skill skill{};
};

struct RegimentMoved {
  static constexpr std::string_view type = "regiment_moved";
  HeroId hero;
  Tier tier = 0;
  Force to{};
};

struct ResourceGiven {
  static constexpr std::string_view type = "resource_given";
  HeroId hero;
  HeroId target;
  ResourceKind kind{};
};

struct ArtifactGiven {
  static constexpr std::string_view type = "artifact_given";
  HeroId hero;
  HeroId target;
  int number = 0;
};

struct RegimentGiven {
  static constexpr std::string_view type = "regiment_given";
  HeroId hero;
  HeroId target;
  Tier tier = 0;
  Force from{};
  int units = 0;
};

struct LeftPlay {
  static constexpr std::string_view type = "left_play";
  HeroId hero;
  Status status{};
};

struct BackInPlay {
  static constexpr std::string_view type = "back_in_play";
  HeroId hero;
  Status was{};
};

struct GraceBegan {
  static constexpr std::string_view type = "grace_began";
  HeroId hero;
  GameTime until_ms{};
};

struct GraceEnded {
  static constexpr std::string_view type = "grace_ended";
  HeroId hero;
};

}  // namespace heraldo::heroes
