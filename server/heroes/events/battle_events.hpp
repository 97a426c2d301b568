#pragma once

#include <string_view>

#include "heroes/model/hero.hpp"

// The steps of a battle. Each finds its battle through `hero`.

namespace heraldo::heroes {

struct BattleBegan {
  static constexpr std::string_view type = "battle_began";
  HeroId hero;
  HeroId target;
  std::optional<CityId> city;
};

struct QuestionAsked {
  static constexpr std::string_view type = "question_asked";
  HeroId hero;
  Question question;
  GameTime until_ms{};
};

struct QuestionClosed {
  static constexpr std::string_view type = "question_closed";
  HeroId hero;
  bool timed_out = false;
};

struct DeployChosen {
  static constexpr std::string_view type = "deploy_chosen";
  HeroId hero;
  std::vector<Tier> tiers;
};

struct Deployed {
  static constexpr std::string_view type = "deployed";
  HeroId hero;
  std::vector<Tier> tiers;
};

struct SkillRolled : SkillRoll {
  static constexpr std::string_view type = "skill_rolled";
};

struct Terrified {
  static constexpr std::string_view type = "terrified";
  HeroId hero;
  Tier tier = 0;
};

struct BonusesCounted {
  static constexpr std::string_view type = "bonuses_counted";
  HeroId hero;
  std::vector<Bonus> bonuses;
};

struct DieRolled : BattleRoll {
  static constexpr std::string_view type = "die_rolled";
};

struct BattleDecided {
  static constexpr std::string_view type = "battle_decided";
  HeroId hero;
  HeroId target;
  Decision how{};
};

struct TroopsLost {
  static constexpr std::string_view type = "troops_lost";
  HeroId hero;
  Troops army;
  bool reserve = false;
};

struct Looted {
  static constexpr std::string_view type = "looted";
  HeroId hero;
  HeroId target;
  Resources resources;
  std::vector<int> artifacts;
  int resources_lost = 0;
  std::vector<int> artifacts_dropped;
};

struct RegimentSacrificed {
  static constexpr std::string_view type = "regiment_sacrificed";
  HeroId hero;
  Tier tier = 0;
  int units = 0;
};

struct DeadRaised {
  static constexpr std::string_view type = "dead_raised";
  HeroId hero;
  int units = 0;
};

struct BattleCalledOff {
  static constexpr std::string_view type = "battle_called_off";
  HeroId hero;
  HeroId target;
};

struct BattleEnded {
  static constexpr std::string_view type = "battle_ended";
  HeroId hero;
};

}  // namespace heraldo::heroes
