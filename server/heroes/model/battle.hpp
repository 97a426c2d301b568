#pragma once

#include <vector>

#include "heroes/model/bonus.hpp"
#include "heroes/model/goods.hpp"

namespace heraldo::heroes {

HERALDO_ENUM(QuestionKind, flee, deploy, terror, roll, sacrifice)

struct Question {
  std::string id;
  QuestionKind kind{};
  std::vector<Tier> tiers;     // those on offer
  std::vector<Tier> fallback;  // those taken if nobody answers
};
HERALDO_STRUCT(Question, id, kind, tiers, fallback)

// A skill's d20. `tier` and `units` name the regiment at stake, if one is.
struct SkillRoll {
  HeroId hero;
  Skill skill{};
  int face = 0;
  bool success = false;
  std::optional<Tier> tier;
  int units = 0;
};
HERALDO_STRUCT(SkillRoll, hero, skill, face, success, tier, units)

struct BattleRoll {
  HeroId hero;
  int face = 0;
  bool typed = false;
  bool reroll = false;
};
HERALDO_STRUCT(BattleRoll, hero, face, typed, reroll)

struct Loot {
  int resources = 0;
  int artifacts = 0;
  int resources_lost = 0;
  int artifacts_dropped = 0;
};
HERALDO_STRUCT(Loot, resources, artifacts, resources_lost, artifacts_dropped)

struct Sacrifice {
  Tier tier = 0;
  int units = 0;
};
HERALDO_STRUCT(Sacrifice, tier, units)

HERALDO_ENUM(Decision, roll, no_army, luck, ambush, flight, referee, called_off, conceded)

struct Fighter {
  HeroId hero;
  Troops army;  // as it came to the fight
  Troops lost;
  Troops lost_reserve;  // its rival never saw it, and is not told
  std::optional<Question> question;
  std::vector<Tier> deploying;  // its secret until every answer is in
  std::optional<Tier> terrified;
  std::optional<std::vector<Bonus>> bonuses;
  std::optional<int> face;
  bool rerolled = false;

  std::optional<int> bonus() const { return bonuses ? std::optional(sum_of(*bonuses)) : std::nullopt; }
  std::optional<int> total() const {
    return bonuses && face ? std::optional(sum_of(*bonuses) + *face) : std::nullopt;
  }
};

// A battle's progress, which is also its account.
struct Battle {
  Ref ref;
  GameTime at{};
  std::optional<CityId> city;  // set in a siege
  Fighter attacker;
  Fighter defender;
  std::vector<SkillRoll> checks;
  std::vector<BattleRoll> rolls;
  std::optional<HeroId> winner;
  std::optional<Decision> how;
  std::optional<Loot> loot;
  std::optional<Sacrifice> sacrifice;
  int raised = 0;
  bool over = false;
  std::optional<std::string> guardian_name;  // set if the defender is one

  Fighter& fighter(const HeroId& hero) { return attacker.hero == hero ? attacker : defender; }
  const Fighter& fighter(const HeroId& hero) const { return attacker.hero == hero ? attacker : defender; }
  Fighter& rival(const HeroId& hero) { return attacker.hero == hero ? defender : attacker; }
  const Fighter& rival(const HeroId& hero) const { return attacker.hero == hero ? defender : attacker; }
};

}  // namespace heraldo::heroes
