#include "field/park/cities.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace heraldo::field {
namespace {

// By node, the mean effort to a sample of the candidates. The first few of any list of candidates are spread
// evenly.
std::vector<double> remoteness(const WalkGraph& graph, const std::vector<Candidate>& sample) {
  std::vector<double> mean(graph.nodes.size());
  for (const Candidate& candidate : sample) {
    const ShortestWalks walk(graph, candidate.at, ShortestWalks::Care::rough);
    for (int node = 0; node < size_of(mean); ++node) mean[node] += walk.to_node(node) / size_of(sample);
  }
  return mean;
}

std::vector<Candidate> first_few(std::vector<Candidate> candidates, std::size_t count) {
  candidates.resize(std::min(count, candidates.size()));
  return candidates;
}

// Cover draws the hidden props, so it weighs more than its area.
std::vector<Candidate> field_sample(const Candidates& candidates) {
  std::vector<Candidate> sample;
  for (const Candidate& candidate : first_few(candidates.anywhere, 60)) {
    if (sample.size() < 20 || candidate.in_cover) sample.push_back(candidate);
  }
  return first_few(sample, 28);
}

Point nearest_of_some(const std::vector<Candidate>& candidates, Point to, int tries, Random& random) {
  Point nearest = random.pick(candidates).at;
  while (--tries > 0) {
    const Point other = random.pick(candidates).at;
    if (other != to && distance(other, to) < distance(nearest, to)) nearest = other;
  }
  return nearest;
}

double discomfort(const Candidate& candidate) {
  return candidate.edginess + 0.5 * candidate.tightness + (candidate.difficult ? 1 : 0);
}

}  // namespace

HomeFinder::HomeFinder(const WalkGraph& graph, const Candidates& candidates)
    : graph_(&graph), width_(greatest_width(graph.site.outline)) {
  if (graph.site.cities[City::west] && graph.site.cities[City::east]) return;
  to_field_ = remoteness(graph, field_sample(candidates));
  to_open_ = remoteness(graph, first_few(candidates.for_mines, 12));
  if (const auto middle = graph.site.cities[City::middle]) from_middle_.emplace(graph, *middle);
}

std::vector<HomeFinder::Home> HomeFinder::choices(City city, const Candidates& candidates,
                                                  const ShortestWalks* from_middle) const {
  if (const std::optional<Point> given = graph_->site.cities[city]) {
    const int node = graph_->entry(*given).value_or(0);
    Home home{{node, *given}, to_field_[node], to_open_[node]};
    if (from_middle != nullptr) {
      home.to_middle = from_middle->to(*given);
      home.to_middle_on_grid = from_middle->on_grid_to(*given);
    }
    return {home};
  }
  std::vector<Home> homes;
  homes.reserve(candidates.open.size());
  for (const Candidate& candidate : candidates.open) {
    homes.push_back({candidate, to_field_[candidate.node], to_open_[candidate.node]});
    if (from_middle == nullptr) continue;
    homes.back().to_middle = from_middle->to_node(candidate.node);
    homes.back().to_middle_on_grid = from_middle->on_grid_to_node(candidate.node);
  }
  return homes;
}

double HomeFinder::cost(const Home& west, const Home& east, double wanted_apart) const {
  const Point between = east.candidate.at - west.candidate.at;
  const double apart = distance(west.candidate.at, east.candidate.at) / width_;
  if (apart < least_home_distance * 1.002) return no_way;
  const double uneven_middle =
      Efforts{west.to_middle, east.to_middle}.gap_beyond(0.004) +
      0.2 * Efforts{west.to_middle_on_grid, east.to_middle_on_grid}.gap_beyond(aimed_gap_on_grid);
  // A given middle city should lie between the homes, not off to one side.
  const double detour = (west.to_middle + east.to_middle) / (apart * width_);
  // Players expect the west city to the west of the east one.
  const double misnamed = 0.6 * (1 - between.x / (apart * width_));
  return 4 * std::abs(apart - wanted_apart) + discomfort(west.candidate) + discomfort(east.candidate) +
         misnamed + 5 * Efforts{west.to_field, east.to_field}.gap() +
         2 * Efforts{west.to_open, east.to_open}.gap() + 100 * uneven_middle + 0.5 * detour;
}

std::optional<ByWord<City, Point>> HomeFinder::propose(const Candidates& candidates, Random& random) const {
  const std::optional<Point> given_west = graph_->site.cities[City::west];
  const std::optional<Point> given_east = graph_->site.cities[City::east];
  if (given_west && given_east) return {{{*given_west, *given_east}}};
  const ShortestWalks* from_middle = from_middle_ ? &*from_middle_ : nullptr;
  const std::vector<Home> wests = choices(City::west, candidates, from_middle);
  const std::vector<Home> easts = choices(City::east, candidates, from_middle);
  if (wests.empty() || easts.empty()) return std::nullopt;

  const double wanted_apart = 0.52 + 0.16 * random.fraction();
  std::optional<ByWord<City, Point>> best;
  double least = no_way;
  const auto try_with_every_east = [&](const Home& west) {
    for (const Home& east : easts) {
      const double found = cost(west, east, wanted_apart) + 0.2 * random.fraction();
      if (found >= least) continue;
      least = found;
      best = {{west.candidate.at, east.candidate.at}};
    }
  };
  // A few tries keep plans varied. Where they fail, or one home is given, every candidate is tried.
  const bool both_free = !given_west && !given_east;
  for (int tries = 0; both_free && tries < 60; ++tries) try_with_every_east(random.pick(wests));
  if (!best) std::for_each(wests.begin(), wests.end(), try_with_every_east);
  return best;
}

std::optional<ByWord<City, Point>> HomeFinder::propose_about_a_middle(const Candidates& candidates,
                                                                      Random& random) const {
  constexpr int rounds = 60;
  constexpr double wanted_apart = 0.55;
  std::optional<ByWord<City, Point>> best;
  double least = no_way;
  for (int round = 0; round < rounds; ++round) {
    // Anywhere at first, and then ever nearer to the best so far.
    const int tries = best && round > rounds / 3 ? 2 * round : 1;
    const Point middle =
        nearest_of_some(candidates.open, best ? (*best)[City::middle] : Point{}, tries, random);
    const ShortestWalks from_middle(*graph_, middle, ShortestWalks::Care::rough);
    const std::vector<Home> wests = choices(City::west, candidates, &from_middle);
    const std::vector<Home> easts = choices(City::east, candidates, &from_middle);
    for (int start = 0; start < 4; ++start) {
      Home west = random.pick(wests);
      const auto with_west = [&](const Home& other) { return cost(west, other, wanted_apart); };
      Home east = std::ranges::min(easts, {}, with_west);
      west = std::ranges::min(wests, {}, [&](const Home& other) { return cost(other, east, wanted_apart); });
      east = std::ranges::min(easts, {}, with_west);
      if (with_west(east) >= least) continue;
      least = with_west(east);
      best = {{west.candidate.at, east.candidate.at, middle}};
    }
  }
  return best;
}

Candidate find_middle(const Candidates& candidates, const ByWord<City, Point>& homes, const HomeWalks& walks,
                      Random& random) {
  const double between = std::max(walks.west.to(homes[City::east]), 1.0);
  Candidate best;
  double least = no_way;
  for (const Candidate& candidate : candidates.open) {
    const Efforts efforts = candidate.efforts(walks);
    const double detour = (efforts.west + efforts.east) / between;
    const double uneven =
        efforts.gap_beyond(0.005) + 0.3 * candidate.efforts_on_grid(walks).gap_beyond(aimed_gap_on_grid);
    const double cost = 60 * uneven + 2 * detour + discomfort(candidate) + 0.15 * random.fraction();
    if (cost >= least) continue;
    least = cost;
    best = candidate;
  }
  return best;
}

}  // namespace heraldo::field
