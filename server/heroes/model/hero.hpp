#pragma once

#include <memory>
#include <vector>

#include "heroes/model/battle.hpp"
#include "heroes/model/claim.hpp"
#include "heroes/model/house_rules.hpp"
#include "heroes/model/timer.hpp"

namespace heraldo::heroes {

// More of something than the house rules allow.
struct Excess {
  std::string of;  // a holding or a building
  int held = 0;
  int most = 0;

  std::string in_words() const;
};

// What a hero owns and knows. Stars and artifacts go by their numbers.
struct Holdings {
  int level = 1;
  std::vector<SkillKey> skills;
  std::optional<int> star;
  Troops army;
  Troops reserve;
  Resources resources;
  std::vector<int> artifacts;
  int machines = 0;
  int magic = 0;

  bool knows(Skill skill) const { return contains(skills, skill); }
  bool knows(std::string_view key) const { return contains(skills, key); }
  Troops& troops(Force force) { return force == Force::army ? army : reserve; }
  const Troops& troops(Force force) const { return force == Force::army ? army : reserve; }
  int regiments() const { return regiments_in(army) + regiments_in(reserve); }

  int most_resources(const HouseRules& rules) const;
  int most_artifacts(const HouseRules& rules) const;
  // The artifacts that count in a battle.
  int most_wielded(const HouseRules& rules) const;
  int room_for_resources(const HouseRules& rules) const { return most_resources(rules) - resources.total(); }
  int room_for_artifacts(const HouseRules& rules) const { return most_artifacts(rules) - size_of(artifacts); }
  bool has_room_for_regiment(const HouseRules& rules, Force force, Tier tier) const;
  int most_skills(const HouseRules& rules) const;
  // The first limit that these holdings break.
  std::optional<Excess> broken_limit(const HouseRules& rules) const;

  bool operator==(const Holdings&) const = default;
};
HERALDO_STRUCT(Holdings, level, skills, star, army, reserve, resources, artifacts, machines, magic)

using SkillsBySide = ByWord<Side, std::vector<SkillKey>>;

// What a roster asks of the deal.
struct Wish {
  std::optional<Side> side;
  std::vector<SkillKey> skills;
  std::optional<std::string> group;
  std::optional<SkillsBySide> skills_by_side;  // only those of the side that is dealt are learnt

  std::vector<SkillKey> skills_for(Side dealt) const {
    return skills_by_side.value_or(SkillsBySide())[dealt];
  }
  bool operator==(const Wish&) const = default;
};
HERALDO_STRUCT_WITH_OPTIONAL(Wish, (side, skills, group), (skills_by_side))

struct SpyReport {
  HeroId target;
  GameTime at_ms{};
  Troops army;
  Troops reserve;

  bool operator==(const SpyReport&) const = default;
};
HERALDO_STRUCT(SpyReport, target, at_ms, army, reserve)

struct NewsItem;
using News = std::vector<std::shared_ptr<const NewsItem>>;

// The battles and the news are shared and never changed in place, so that a game is cheap to copy and
// compare.
struct Hero : Holdings {
  HeroId id;
  bool is_guardian = false;
  std::optional<Side> side;
  Wish wish;
  Status status = Status::active;
  std::optional<Job> job;
  std::int64_t job_order = 0;
  std::optional<CityId> entrenched;
  bool pacified = false;
  bool in_battle = false;
  std::optional<CityId> visit;
  std::optional<Prop> last_place;
  std::vector<Timer> timers;  // a truce is in both heroes' lists
  std::vector<SpyReport> reports;
  std::vector<Concession> concessions;
  std::shared_ptr<const Battle> battle;        // the present one, or the latest
  std::shared_ptr<const Battle> last_verdict;  // the latest that reached one
  std::shared_ptr<const News> news = std::make_shared<News>();

  bool is_active() const { return status == Status::active; }
  bool works_in(CityId city) const { return job && job->city == city; }
  // Never more than there are skills left to pick.
  int picks_owed(const HouseRules& rules) const;
  // After a change of side or of rules.
  void keep_skills_on_offer(const HouseRules& rules);
  // The city at which the hero is known to stand.
  std::optional<CityId> whereabouts() const;
  const Timer* timer(TimerKind kind) const;
  const Timer* truce_with(const HeroId& other) const;
  const Timer* cooldown_of(Skill skill) const;
  const Question* question() const;

  bool operator==(const Hero&) const = default;
};

}  // namespace heraldo::heroes
