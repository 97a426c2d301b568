#include "app/services/simulation/findings.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace heraldo::app {
namespace {

Json estimate_json(const Estimate& estimate) {
  return {{"value", four_places(estimate.value)},
          {"low", four_places(estimate.low)},
          {"high", four_places(estimate.high)}};
}

Json spread_json(const Spread& spread) {
  return {{"mean", estimate_json(spread.mean)},
          {"p5", four_places(spread.p5)},
          {"median", four_places(spread.median)},
          {"p95", four_places(spread.p95)}};
}

std::string with_decimals(double number, int decimals) {
  std::ostringstream out;
  out << std::fixed << std::setprecision(decimals) << number;
  return out.str();
}

std::string table_row(const std::string& name, const std::vector<std::string>& cells,
                      const std::string& interval) {
  std::ostringstream out;
  out << std::left << std::setw(26) << name << std::right;
  for (const std::string& cell : cells) out << std::setw(9) << cell;
  out << "   " << interval << '\n';
  return out.str();
}

std::string share_row(const std::string& name, double count, const Estimate& share) {
  const auto percent = [](double fraction) { return with_decimals(100 * fraction, 1) + "%"; };
  return table_row("  " + name, {with_decimals(count, 0), percent(share.value)},
                   percent(share.low) + " to " + percent(share.high));
}

std::string spread_row(const std::string& name, const Spread& spread) {
  return table_row("  " + name,
                   {with_decimals(spread.p5, 0), with_decimals(spread.median, 0),
                    with_decimals(spread.p95, 0), with_decimals(spread.mean.value, 2)},
                   with_decimals(spread.mean.low, 2) + " to " + with_decimals(spread.mean.high, 2));
}

std::string traits_table(const Findings& findings) {
  std::vector<std::pair<std::string, GroupedShare>> rows(findings.traits.begin(), findings.traits.end());
  const auto kind_then_best = [](const auto& row) {
    return std::pair(row.first.substr(0, row.first.find(':')), -row.second.estimate().value);
  };
  std::ranges::stable_sort(rows, {}, kind_then_best);
  std::string text = "\n" + table_row("Players with", {"players", "won"}, "95% interval");
  for (const auto& [name, share] : rows) text += share_row(name, share.trials(), share.estimate());
  return text;
}

int marshals_in_all(const std::map<std::string, Queues::Staffing>& posts) {
  int total = 0;
  for (const auto& [name, post] : posts) total += post.marshals;
  return total;
}

Json marshals_json(const Queues& queues) {
  const auto posts = queues.staffing();
  if (posts.empty()) return nullptr;
  Json json{{"total", marshals_in_all(posts)},
            {"wait_seconds", longest_fair_wait.count()},
            {"served_in_time", share_served_in_time}};
  for (const auto& [name, post] : posts) {
    json["posts"][name] = {{"marshals", post.marshals},
                           {"visits", four_places(post.visits)},
                           {"kept_waiting", four_places(post.kept_waiting)}};
  }
  return json;
}

std::string marshals_table(const Queues& queues) {
  const auto posts = queues.staffing();
  if (posts.empty()) return "";
  std::string text = "\n" + table_row("Post", {"visits", "marshals"}, "kept waiting");
  for (const auto& [name, post] : posts) {
    text += table_row("  " + name, {with_decimals(post.visits, 0), std::to_string(post.marshals)},
                      with_decimals(100 * post.kept_waiting, 1) + "%");
  }
  return text + "With " + std::to_string(marshals_in_all(posts)) + " marshals, at least " +
         with_decimals(100 * share_served_in_time, 0) + "% of the visits to each post wait " +
         std::to_string(longest_fair_wait.count()) + " seconds or less.\n";
}

std::string verdicts_text(const Findings& findings) {
  std::string text = "\nGames played: " + std::to_string(findings.games) + ". ";
  text += findings.favours ? "They favour " + *findings.favours + ".\n" : "They show no clear favourite.\n";
  for (const auto& [key, trial] : findings.own_skills) {
    text += "  The skill " + key + " " + skill_trial_text(trial, findings.wins) + "\n";
  }
  return text;
}

}  // namespace

void Findings::add(const Playout& playout) {
  ++games;
  if (playout.winner) {
    ++wins[*playout.winner];
    minutes.push_back(std::chrono::duration<double, std::ratio<60>>(playout.length).count());
  } else {
    ++unfinished;
  }
  for (const auto& [name, count] : playout.tallies) tallies[name].push_back(count);
  for (const auto& [key, record] : playout.own_skills) own_skills[key].add(record, playout.winner);
  queues.add_game(playout.posts);

  struct Holders {
    int winners = 0;
    int all = 0;
  };
  std::map<std::string, Holders> holders;
  for (const auto& [name, won] : playout.traits) {
    holders[name].winners += won ? 1 : 0;
    ++holders[name].all;
  }
  for (const auto& [name, count] : holders) traits[name].add_game(count.winners, count.all);
}

Json findings_as_json(const Findings& findings) {
  Json json{{"games", findings.games},
            {"unfinished", findings.unfinished},
            {"unfinished_share", estimate_json(share_of(findings.unfinished, findings.games))},
            {"wins", findings.wins},
            {"win_shares", Json::object()},
            {"minutes", findings.minutes.empty() ? Json() : spread_json(Spread(findings.minutes))},
            {"tallies", Json::object()},
            {"marshals", marshals_json(findings.queues)},
            {"traits", Json::object()},
            {"favours", findings.favours},
            {"own_skills", Json::object()}};
  for (const auto& [key, trial] : findings.own_skills) {
    json["own_skills"][key] = skill_trial_json(trial, findings.wins);
  }
  for (const auto& [winner, count] : findings.wins) {
    json["win_shares"][winner] = estimate_json(share_of(count, findings.games));
  }
  for (const auto& [name, counts] : findings.tallies) json["tallies"][name] = spread_json(Spread(counts));
  for (const auto& [name, share] : findings.traits) {
    json["traits"][name] = {{"players", std::llround(share.trials())},
                            {"won", estimate_json(share.estimate())}};
  }
  return json;
}

std::string findings_as_text(const Findings& findings) {
  std::string text = table_row("Winner", {"games", "share"}, "95% interval");
  for (const auto& [winner, count] : findings.wins) {
    text += share_row(winner, count, share_of(count, findings.games));
  }
  text += share_row("unfinished", findings.unfinished, share_of(findings.unfinished, findings.games));

  text += "\n" + table_row("In a game", {"5%", "median", "95%", "mean"}, "95% interval");
  if (!findings.minutes.empty()) text += spread_row("minutes, if finished", Spread(findings.minutes));
  for (const auto& [name, counts] : findings.tallies) text += spread_row(name, Spread(counts));
  text += marshals_table(findings.queues);
  if (!findings.traits.empty()) text += traits_table(findings);
  return text + verdicts_text(findings);
}

}  // namespace heraldo::app
