#pragma once

#include <string_view>

#include "heroes/model/hero.hpp"

// What happens in cities.

namespace heraldo::heroes {

struct Paid {
  static constexpr std::string_view type = "paid";
  HeroId hero;
  CityId city{};
  Purse from{};
  ResourceKind kind{};
};

struct Recruited {
  static constexpr std::string_view type = "recruited";
  HeroId hero;
  CityId city{};
  Tier tier = 0;
  Force to{};
  std::vector<int> faces;
  int units = 0;
};

struct MachineBought {
  static constexpr std::string_view type = "machine_bought";
  HeroId hero;
  CityId city{};
};

struct WorkBegan {
  static constexpr std::string_view type = "work_began";
  HeroId hero;
  Job job;
  GameTime until_ms{};
};

struct WorkFinished {
  static constexpr std::string_view type = "work_finished";
  HeroId hero;
  Job job;
};

struct WorkLost {
  static constexpr std::string_view type = "work_lost";
  HeroId hero;
  Job job;
};

struct Deposited {
  static constexpr std::string_view type = "deposited";
  HeroId hero;
  CityId city{};
  Resources resources;
};

struct Withdrew {
  static constexpr std::string_view type = "withdrew";
  HeroId hero;
  CityId city{};
  ResourceKind kind{};
};

struct Entrenched {
  static constexpr std::string_view type = "entrenched";
  HeroId hero;
  CityId city{};
};

struct TrenchLeft {
  static constexpr std::string_view type = "trench_left";
  HeroId hero;
  CityId city{};
};

struct VisitBegan {
  static constexpr std::string_view type = "visit_began";
  HeroId hero;
  CityId city{};
  GameTime until_ms{};
};

struct VisitEnded {
  static constexpr std::string_view type = "visit_ended";
  HeroId hero;
};

struct RespawnBegan {
  static constexpr std::string_view type = "respawn_began";
  HeroId hero;
  CityId city{};
  GameTime until_ms{};
};

struct CityStormed {
  static constexpr std::string_view type = "city_stormed";
  HeroId hero;
  CityId city{};
};

struct CityFell {
  static constexpr std::string_view type = "city_fell";
  CityId city{};
  Side side{};
};

}  // namespace heraldo::heroes
