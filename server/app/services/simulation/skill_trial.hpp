#pragma once

#include "app/services/simulation/estimate.hpp"
#include "core/bot.hpp"

namespace heraldo::app {

HERALDO_ENUM(SkillVerdict, too_strong, matters, never_applies, never_decides, too_few_battles, text_only)

// What a run of games says of a skill that an organiser made.
struct SkillTrial {
  void add(const SkillRecord& game, const std::optional<std::string>& winner);

  // How often its holders would have won, had they done just as well as their sides. Needs a holder.
  double sides_share(const std::map<std::string, int>& wins) const;
  SkillVerdict verdict(const std::map<std::string, int>& wins) const;

  SkillRecord sum;  // its `holders` are those of the games that finished
  GroupedShare holders_won;
  GroupedShare battles_won_by_it;
};

Json skill_trial_json(const SkillTrial& trial, const std::map<std::string, int>& wins);
std::string skill_trial_text(const SkillTrial& trial, const std::map<std::string, int>& wins);

}  // namespace heraldo::app
