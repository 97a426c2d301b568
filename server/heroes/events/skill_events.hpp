#pragma once

#include <string_view>

#include "heroes/model/hero.hpp"

// The skills used on an enemy, and what they leave behind.

namespace heraldo::heroes {

// A `ball` is a loose resource: the target hands one over, if it carries any.
enum class Booty { artifact, resource, ball, nothing };
constexpr auto words(Booty /*tag*/) {
  return word_list("artifact", "resource", "ball", "nothing");
}

struct Robbed {
  static constexpr std::string_view type = "robbed";
  HeroId hero;
  HeroId target;
  Booty took{};
  std::optional<int> number;
  std::optional<ResourceKind> kind;
};

struct Spied {
  static constexpr std::string_view type = "spied";
  HeroId hero;
  HeroId target;
  Troops army;
  Troops reserve;
};

struct Shadowed {
  static constexpr std::string_view type = "shadowed";
  HeroId hero;
  HeroId target;
};

struct Frozen {
  static constexpr std::string_view type = "frozen";
  HeroId hero;
  HeroId target;
  GameTime until_ms{};
};

struct Parleyed {
  static constexpr std::string_view type = "parleyed";
  HeroId hero;
  HeroId target;
  std::vector<std::array<int, 2>> rolls;
  bool won = false;
};

struct PeaceEnded {
  static constexpr std::string_view type = "peace_ended";
  HeroId hero;
};

struct TruceBegan {
  static constexpr std::string_view type = "truce_began";
  HeroId hero;
  HeroId target;
  GameTime until_ms{};
};

struct TruceEnded {
  static constexpr std::string_view type = "truce_ended";
  HeroId hero;
  HeroId target;
};

struct CooldownBegan {
  static constexpr std::string_view type = "cooldown_began";
  HeroId hero;
  Skill skill{};
  GameTime until_ms{};
};

struct CooldownEnded {
  static constexpr std::string_view type = "cooldown_ended";
  HeroId hero;
  Skill skill{};
};

}  // namespace heraldo::heroes
