#pragma once

#include <utility>

#include "heroes/model/state.hpp"
#include "heroes/rules/commands.hpp"
#include "heroes/rules/refusal.hpp"

// What a hero can do now, and why not, from the same guards that refuse commands.

namespace heraldo::heroes {

// Nothing, where the hero can.
using Option = std::optional<RefusalCode>;

struct HeroOptions {
  Option take_resource;
  Option take_artifact;
  Option take_star;
  Option abandon;
  Option leave;
  Option attack;
  std::vector<std::pair<SkillKey, Option>> pick_skill;
  std::vector<std::pair<SkillKey, Option>> use;
  ByWord<Goods, Option> give;
  ByWord<Force, ByTier<Option>> move;
};
HERALDO_STRUCT(HeroOptions, take_resource, take_artifact, take_star, abandon, leave, attack, pick_skill, use,
               give, move)

// Only `siege` is filled for a city of another side.
struct CityOptions {
  bool own = false;
  Option siege;
  Option return_;
  Option entrench;
  Option relieve;
  Option deposit;
  Option withdraw;
  Option study;
  Option trade;
  Option buy_machine;
  ByWord<Force, ByTier<Option>> recruit;
  ByWord<Building, Option> build;

  bool operator==(const CityOptions&) const = default;
};
HERALDO_STRUCT(CityOptions, siege, return_, entrench, relieve, deposit, withdraw, study, trade, buy_machine,
               recruit, build)

// All that the guards read of a city, so that a side's options are worked out again only when it changes. The
// random games of tests/heroes fail if a guard comes to read more.
struct CityFacts {
  std::optional<Side> owner;
  Buildings buildings;
  ByWord<Building, bool> under_construction;
  bool stores_raw = false;
  bool stores_traded = false;
  HeroId defender;
  bool defender_in_battle = false;

  bool operator==(const CityFacts&) const = default;
};

CityFacts facts_of(const State& state, CityId id);
HeroOptions hero_options(const State& state, const Hero& hero);
CityOptions city_options(const State& state, const Hero& hero, CityId city);

}  // namespace heraldo::heroes
