#pragma once

#include "app/services/simulation/estimate.hpp"
#include "app/services/simulation/queues.hpp"
#include "app/services/simulation/skill_trial.hpp"

namespace heraldo::app {

// What a run of games adds up to.
struct Findings {
  void add(const Playout& playout);

  int games = 0;
  int unfinished = 0;
  std::map<std::string, int> wins;
  std::vector<double> minutes;  // of the games that finished
  std::map<std::string, std::vector<double>> tallies;
  std::map<std::string, GroupedShare> traits;
  std::map<std::string, SkillTrial> own_skills;
  // Of two contenders, the one that wins more often than chance explains.
  std::optional<std::string> favours;
  Queues queues;
};

Json findings_as_json(const Findings& findings);
std::string findings_as_text(const Findings& findings);

}  // namespace heraldo::app
