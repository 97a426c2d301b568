#pragma once

#include <string_view>

#include "heroes/model/hero.hpp"

// The course of a game, and the referee's corrections.

namespace heraldo::heroes {

struct RulesSet {
  static constexpr std::string_view type = "rules_set";
  std::shared_ptr<const HouseRules> rules;
};

struct Joined {
  static constexpr std::string_view type = "joined";
  HeroId hero;
  std::optional<Side> side;
  Wish wish;
};

struct SidesDealt {
  static constexpr std::string_view type = "sides_dealt";
  std::vector<HeroId> good;
  std::vector<HeroId> evil;
  CityId good_home{};
};

struct PropsLaid {
  static constexpr std::string_view type = "props_laid";
  int mines = 0;
  int mine_stock = 0;
  int stars = 0;
  int artifacts = 0;
};

struct Started {
  static constexpr std::string_view type = "started";
};

struct Paused {
  static constexpr std::string_view type = "paused";
};

struct Resumed {
  static constexpr std::string_view type = "resumed";
};

struct TimeLimitSet {
  static constexpr std::string_view type = "time_limit_set";
  std::optional<GameTime> until_ms;
};

struct VictoryClaimed {
  static constexpr std::string_view type = "victory_claimed";
  Winner winner{};
  Ending ending{};
};

struct VictoryWithdrawn {
  static constexpr std::string_view type = "victory_withdrawn";
};

struct Ended {
  static constexpr std::string_view type = "ended";
  Winner winner{};
  Ending ending{};
};

struct HeroCorrected {
  static constexpr std::string_view type = "hero_corrected";
  HeroId hero;
  Holdings holdings;
};

struct CityCorrected {
  static constexpr std::string_view type = "city_corrected";
  CityId city{};
  Buildings buildings;
  Resources store;
};

struct MineRefilled {
  static constexpr std::string_view type = "mine_refilled";
  int mine = 0;
  int stock = 0;
};

struct TimerMoved {
  static constexpr std::string_view type = "timer_moved";
  std::string timer;
  GameTime until_ms{};
};

struct SideChanged {
  static constexpr std::string_view type = "side_changed";
  HeroId hero;
  Side side{};
};

struct PropRetired {
  static constexpr std::string_view type = "prop_retired";
  PropKind kind{};
  int number = 0;
};

}  // namespace heraldo::heroes
