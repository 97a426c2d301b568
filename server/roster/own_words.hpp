#pragma once

#include <map>

#include "heroes/model/house_rules.hpp"
#include "roster/spelling.hpp"

namespace heraldo::roster {

// What one game calls its sides and skills, in all the languages of its theme.
struct OwnWords {
  OwnWords() = default;
  explicit OwnWords(const heroes::HouseRules& rules);

  // By the `gist` of each name.
  std::map<Words, heroes::Side> sides;
  std::map<Words, heroes::SkillKey> skills;
  std::map<heroes::SkillKey, std::optional<heroes::Side>> sides_of_own_skills;
};

// Without articles and plurals, so that "pirata" is one of "Los Piratas".
Words gist(const Words& words);

}  // namespace heraldo::roster
