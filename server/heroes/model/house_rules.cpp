#include "heroes/model/house_rules.hpp"

#include "core/misfit.hpp"

namespace heraldo::heroes {
namespace {

SkillRow row_with_amount(Skill skill, const BonusRules& bonuses) {
  SkillRow row = row_of(skill);
  if (row.bonus) row.bonus->amount = bonuses[skill];
  return row;
}

}  // namespace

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

void RulesFormat::read(const Value& given) {
  const int format = given.integer(1, 1'000'000);
  if (format <= whole_design) return;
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

std::vector<SkillRow> HouseRules::skills() const {
  std::vector<SkillRow> rows;
  rows.reserve(count_of<Skill> + own_skills.by_key.size());
  for (const Skill skill : every<Skill>()) rows.push_back(row_with_amount(skill, bonuses));
  for (const auto& [key, skill] : own_skills.by_key) rows.push_back(skill.row(key));
  return rows;
}

std::optional<SkillRow> HouseRules::row_of(std::string_view key) const {
  if (const auto skill = from_word<Skill>(key)) return row_with_amount(*skill, bonuses);
  const auto own = own_skills.by_key.find(std::string(key));
  if (own == own_skills.by_key.end()) return std::nullopt;
  return own->second.row(own->first);
}

SkillRow HouseRules::demand_skill(const SkillKey& key) const {
  const auto row = row_of(key);
  if (!row) throw BadInput("this game has no skill \"" + key + "\"");
  return *row;
}

bool HouseRules::bans(std::string_view key) const {
  return std::ranges::any_of(banned_skills, [&](std::string_view banned) { return banned == key; });
}

bool HouseRules::offers(std::string_view key, std::optional<Side> side) const {
  const auto row = row_of(key);
  return row && !bans(key) && (!side || row->is_open_to(*side));
}

// A ban names a skill of the game, and goes when its skill is removed.
void HouseRules::validate(Fields& fields) {
  std::vector<std::string_view> keys;
  for (const SkillRow& row : skills()) keys.push_back(row.key);
  if (const auto given = fields.optional("banned_skills")) {
    for (const Value& ban : given->list(0, most_skills_in_game)) {
      if (!row_of(read<SkillKey>(ban))) ban.reject_word(keys);
    }
  }
  std::erase_if(banned_skills, [&](const SkillKey& key) { return !row_of(key); });
}

HouseRules read_house_rules(const Value& value, const HouseRules& base) {
  return read(value, base);
}

}  // namespace heraldo::heroes
