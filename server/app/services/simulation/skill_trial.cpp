#include "app/services/simulation/skill_trial.hpp"

#include <cmath>

namespace heraldo::app {
namespace {

// What never happened in this many battles is rarer than one in twenty, with 95% confidence.
constexpr int enough_battles = 60;
// A skill is too strong if it surely wins more than this share of its holders' battles for them,
constexpr double most_battles_won = 0.2;
// or if they surely win this many more of their games than their sides do.
constexpr double largest_edge = 0.1;

std::string as_percent(double share) {
  return std::to_string(std::lround(100 * share)) + "%";
}

}  // namespace

void SkillTrial::add(const SkillRecord& game, const std::optional<std::string>& winner) {
  sum.has_effect = game.has_effect;
  sum.battles += game.battles;
  sum.applied += game.applied;
  sum.won_by_it += game.won_by_it;
  sum.lost_by_it += game.lost_by_it;
  if (game.battles > 0) battles_won_by_it.add_game(game.won_by_it, game.battles);
  if (!winner || game.holders.empty()) return;
  int holders = 0;
  int winners = 0;
  for (const auto& [side, count] : game.holders) {
    sum.holders[side] += count;
    holders += count;
    if (side == *winner) winners = count;
  }
  holders_won.add_game(winners, holders);
}

double SkillTrial::sides_share(const std::map<std::string, int>& wins) const {
  double finished = 0;
  double expected = 0;
  for (const auto& [side, games] : wins) {
    finished += games;
    if (sum.holders.contains(side)) expected += static_cast<double>(games) * sum.holders.at(side);
  }
  return expected / finished / holders_won.trials();
}

SkillVerdict SkillTrial::verdict(const std::map<std::string, int>& wins) const {
  if (!sum.has_effect) return SkillVerdict::text_only;
  if (sum.won_by_it > 0) {
    if (battles_won_by_it.estimate().low > most_battles_won) return SkillVerdict::too_strong;
    if (!sum.holders.empty() && holders_won.estimate().low > sides_share(wins) + largest_edge) {
      return SkillVerdict::too_strong;
    }
  }
  if (sum.battles < enough_battles) return SkillVerdict::too_few_battles;
  if (sum.applied == 0) return SkillVerdict::never_applies;
  return sum.won_by_it + sum.lost_by_it == 0 ? SkillVerdict::never_decides : SkillVerdict::matters;
}

Json skill_trial_json(const SkillTrial& trial, const std::map<std::string, int>& wins) {
  Json json{{"verdict", trial.verdict(wins)},     {"battles", trial.sum.battles},
            {"applied", trial.sum.applied},       {"won_by_it", trial.sum.won_by_it},
            {"lost_by_it", trial.sum.lost_by_it}, {"games_won", nullptr}};
  if (trial.sum.holders.empty()) return json;
  json["games_won"] = {{"holders", four_places(trial.holders_won.estimate().value)},
                       {"their_sides", four_places(trial.sides_share(wins))}};
  return json;
}

std::string skill_trial_text(const SkillTrial& trial, const std::map<std::string, int>& wins) {
  static const std::map<SkillVerdict, std::string> verdicts{
      {SkillVerdict::too_strong, "is too strong."},
      {SkillVerdict::matters, "matters, and shows no sign of being too strong."},
      {SkillVerdict::never_applies, "never mattered: it never gave anything."},
      {SkillVerdict::never_decides, "never mattered: it changed no outcome."},
      {SkillVerdict::too_few_battles, "was in too few battles to be judged."},
      {SkillVerdict::text_only, "has no bonus, so bots cannot judge it."}};
  std::string text = verdicts.at(trial.verdict(wins));
  const SkillRecord& sum = trial.sum;
  if (!sum.has_effect) return text;
  text += "\n    It counted in " + std::to_string(sum.applied) + " of its holders' " +
          std::to_string(sum.battles) + " battles, won " + std::to_string(sum.won_by_it) + " and lost " +
          std::to_string(sum.lost_by_it) + " for them.";
  if (sum.holders.empty()) return text;
  return text + "\n    They won " + as_percent(trial.holders_won.estimate().value) +
         " of their games, and their sides " + as_percent(trial.sides_share(wins)) + " of all.";
}

}  // namespace heraldo::app
