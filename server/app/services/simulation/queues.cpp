#include "app/services/simulation/queues.hpp"

#include <queue>

#include "core/lists.hpp"

namespace heraldo::app {
namespace {

// Bounds the work. No game has more players.
constexpr int most_marshals_at_a_post = 200;

}  // namespace

int kept_waiting(const std::vector<Visit>& visits, int marshals) {
  std::priority_queue<GameTime, std::vector<GameTime>, std::greater<>> free_at;
  for (int marshal = 0; marshal < marshals; ++marshal) free_at.emplace(0);
  int late = 0;
  for (const Visit& visit : visits) {
    const GameTime served = std::max(visit.at, free_at.top());
    if (served - visit.at > longest_fair_wait) ++late;
    free_at.pop();
    free_at.push(served + visit.takes);
  }
  return late;
}

void Queues::add_game(const std::map<std::string, PostVisits>& posts) {
  ++games_;
  for (const auto& [name, post] : posts) {
    kinds_[name] = post.kind;
    Load& load = loads_[post.kind];
    load.visits += size_of(post.visits);
    for (int marshals = 1; marshals < most_marshals_at_a_post; ++marshals) {
      const int late = kept_waiting(post.visits, marshals);
      if (late == 0) break;
      if (size_of(load.kept_waiting) < marshals) load.kept_waiting.push_back(0);
      load.kept_waiting[marshals - 1] += late;
    }
  }
}

std::map<std::string, Queues::Staffing> Queues::staffing() const {
  std::map<std::string, Staffing> by_kind;
  for (const auto& each : loads_) {
    const Load& load = each.second;
    const int posts = count_where(kinds_, [&](const auto& post) { return post.second == each.first; });
    const auto enough = std::ranges::find_if(load.kept_waiting, [&](double late) {
      return load.visits - late >= share_served_in_time * load.visits;
    });
    by_kind[each.first] = {.marshals = static_cast<int>(enough - load.kept_waiting.begin()) + 1,
                           .visits = load.visits / posts / games_,
                           .kept_waiting = enough != load.kept_waiting.end() ? *enough / load.visits : 0};
  }
  std::map<std::string, Staffing> by_post;
  for (const auto& [name, kind] : kinds_) by_post[name] = by_kind.at(kind);
  return by_post;
}

}  // namespace heraldo::app
