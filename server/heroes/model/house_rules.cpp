#include "heroes/model/house_rules.hpp"

#include "core/misfit.hpp"

namespace heraldo::heroes {

int BuildingRules::operator[](Building building) const {
  switch (building) {
    case Building::hall:
      return hall;
    case Building::walls:
      return walls;
    case Building::towers:
      return towers;
    case Building::dwelling:
      return dwelling;
    case Building::horde:
      return horde;
    case Building::guild:
      return guild;
    case Building::smithy:
      return smithy;
    case Building::altar:
      return altar;
    case Building::market:
      return market;
  }
  throw std::logic_error("there is no such building");
}

void DiceRules::validate(Fields& /*fields*/) const {
  for (const Tier tier : all_tiers) {
    if (recruits[tier] > 0 || recruits_flat[tier] > 0) continue;
    throw Misfit("dice.recruits and dice.recruits_flat give no units of tier " + std::to_string(tier),
                 {{"obstacle", "no_recruits"}});
  }
}

void RulesFormat::read(const Value& given) const {
  const int format = given.integer(1, 1'000'000);
  if (format <= value) return;
  throw Misfit(given.path() + " is " + std::to_string(format) + ": these house rules need a newer Heraldo",
               {{"misfit", "newer"}, {"path", given.path()}});
}

PropCounts HouseRules::props_for(int heroes) const {
  const int count = props.heroes > 0 ? props.heroes.value : heroes;
  return {props.mines.value_or((count + props.heroes_per_mine - 1) / props.heroes_per_mine),
          props.mine_stock.value_or(count * props.resources_per_hero),
          props.stars.value_or(count * props.stars_per_hero),
          props.artifacts.value_or(count * props.artifacts_per_hero)};
}

bool HouseRules::bans(Skill skill) const {
  return std::ranges::find(banned_skills, skill) != banned_skills.end();
}

HouseRules read_house_rules(const Value& value, const HouseRules& base) {
  return read(value, base);
}

}  // namespace heraldo::heroes
