#pragma once

#include "heroes/events/describe_event.hpp"

// What heroes find, learn and hand each other.

namespace heraldo::heroes {

struct ResourceTaken {
  HeroId hero;
  int mine = 0;
};
HEROES_EVENT(ResourceTaken, "resource_taken", hero, mine)

struct ArtifactTaken {
  HeroId hero;
  int number = 0;
};
HEROES_EVENT(ArtifactTaken, "artifact_taken", hero, number)

struct StarTaken {
  HeroId hero;
  int number = 0;
};
HEROES_EVENT(StarTaken, "star_taken", hero, number)

struct LevelGained {
  HeroId hero;
  int level = 0;
};
HEROES_EVENT(LevelGained, "level_gained", hero, level)

struct SkillLearnt {
  HeroId hero;
  SkillKey skill;
};
HEROES_EVENT(SkillLearnt, "skill_learnt", hero, skill)

struct RegimentMoved {
  HeroId hero;
  Tier tier = 0;
  Force to{};
};
HEROES_EVENT(RegimentMoved, "regiment_moved", hero, tier, to)

struct ResourceGiven {
  HeroId hero;
  HeroId target;
  ResourceKind kind{};
};
HEROES_EVENT(ResourceGiven, "resource_given", hero, target, kind)

struct ArtifactGiven {
  HeroId hero;
  HeroId target;
  int number = 0;
};
HEROES_EVENT(ArtifactGiven, "artifact_given", hero, target, number)

struct RegimentGiven {
  HeroId hero;
  HeroId target;
  Tier tier = 0;
  Force from{};
  int units = 0;
};
HEROES_EVENT(RegimentGiven, "regiment_given", hero, target, tier, from, units)

struct LeftPlay {
  HeroId hero;
  Status status{};
};
HEROES_EVENT(LeftPlay, "left_play", hero, status)

struct BackInPlay {
  HeroId hero;
  Status was{};
};
HEROES_EVENT(BackInPlay, "back_in_play", hero, was)

struct GraceBegan {
  HeroId hero;
  GameTime until_ms{};
};
HEROES_EVENT(GraceBegan, "grace_began", hero, until_ms)

struct GraceEnded {
  HeroId hero;
};
HEROES_EVENT(GraceEnded, "grace_ended", hero)

using FieldEvent =
    std::variant<ResourceTaken, ArtifactTaken, StarTaken, LevelGained, SkillLearnt, RegimentMoved,
                 ResourceGiven, ArtifactGiven, RegimentGiven, LeftPlay, BackInPlay, GraceBegan, GraceEnded>;

}  // namespace heraldo::heroes
