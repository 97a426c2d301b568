#include "field/park/place_props.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "field/park/mirror.hpp"

namespace heraldo::field {
namespace {

// Well inside the fair gap, since neither the map nor the crew's paces are exact.
constexpr double aimed_gap = 0.005;
// In the units of the other costs, where two props on one spot cost 4.
constexpr double cover_reward = 0.45;
constexpr double cost_of_moving = 2;
constexpr int most_props_to_mirror = 100;

struct Choice {
  Candidate candidate;
  Efforts efforts;
  Efforts on_grid;
  // What it costs whichever other props of the kind there are.
  double cost = 0;
};

double crowding(Point a, Point b, double wanted) {
  const double squared = dot(a - b, a - b);
  if (squared >= wanted * wanted) return 0;
  // No gain in fairness is worth two things on one spot.
  if (squared < std::min(4.0, wanted * wanted / 16)) return 1e4;
  const double lack = 1 - std::sqrt(squared) / wanted;
  return 4 * lack * lack;
}

// Simulated annealing, in which fairness counts for more and more as the props settle.
class PropPlacer {
 public:
  PropPlacer(Prop prop, int count, const Layout& layout, const Candidates& candidates, const HomeWalks& walks)
      : hidden_(prop != Prop::mine), count_(count), mirror_(layout.cities) {
    spacing_ = 0.85 * std::sqrt((hidden_ ? candidates.area : candidates.area_for_mines) / (count + 2));
    const std::vector<Place> places = layout.places();
    const double shared_spacing = 0.6 * std::sqrt(candidates.area / (size_of(places) + count));
    const double apart = distance(layout.cities[City::west], layout.cities[City::east]);
    // Nobody should win a prop by standing at the gates.
    const double home_spacing = apart * (hidden_ ? 0.14 : 0.22);
    const double middle_spacing = hidden_ ? home_spacing / 2 : std::min(0.7 * spacing_, home_spacing);

    for (const Candidate& candidate : hidden_ ? candidates.anywhere : candidates.for_mines) {
      double cost = (candidate.edginess > 0 ? 0.3 : 0) + 1.5 * candidate.edginess;
      if (hidden_ && candidate.in_cover) cost -= cover_reward;
      if (candidate.difficult && !candidate.in_cover) cost += 0.5;
      if (!hidden_) cost += 0.2 * candidate.tightness;
      cost += 5 * crowding(candidate.at, layout.cities[City::west], home_spacing);
      cost += 5 * crowding(candidate.at, layout.cities[City::east], home_spacing);
      cost += 3 * crowding(candidate.at, layout.cities[City::middle], middle_spacing);
      for (const Prop other : every<Prop>()) {
        if (other == prop) continue;
        for (const Point at : layout.props[other]) cost += 2 * crowding(candidate.at, at, shared_spacing);
      }
      choices_.push_back({candidate, candidate.efforts(walks), candidate.efforts_on_grid(walks), cost});
    }
    keep_off_gates(layout, 0.75 * home_spacing);
    for (const Point at : layout.props[prop]) {
      if (size_of(chosen_) == count) break;
      const Choice kept{{.at = at}, walks.to(at), walks.on_grid_to(at), -cost_of_moving};
      // One that was dragged to where nobody can walk is placed anew.
      chosen_.push_back(kept.efforts.west == no_way ? choices_[chosen_.size() % choices_.size()] : kept);
    }
    kept_ = chosen_;
  }

  std::vector<Point> run(Random& random) {
    while (size_of(chosen_) < count_) chosen_.push_back(random.pick(choices_));
    const int moves = 12000 + 100 * count_;
    double unfair = unfairness();
    for (int move = 0; move < moves; ++move) {
      const double progress = 1.0 * move / moves;
      const double weight = (count_ + 4) * 0.5 * std::pow(100, progress);
      const double heat = 0.08 * (1 - progress);

      const int index = random.between(0, count_ - 1);
      const Choice before = chosen_[index];
      const double cost_before = cost_of(index) + weight * unfair;
      chosen_[index] = propose(index, random);
      const double unfair_after = unfairness();
      const double rise = cost_of(index) + weight * unfair_after - cost_before;
      if (rise < heat * random.fraction()) {
        unfair = unfair_after;
      } else {
        chosen_[index] = before;
      }
    }
    std::vector<Point> points;
    points.reserve(chosen_.size());
    for (const Choice& choice : chosen_) points.push_back(choice.candidate.at);
    return points;
  }

 private:
  // A cost alone would not do: two mines at the gates are the easiest way to an equal nearest mine.
  void keep_off_gates(const Layout& layout, double radius) {
    const auto at_gates = [&](const Choice& choice) {
      return distance(choice.candidate.at, layout.cities[City::west]) < radius ||
             distance(choice.candidate.at, layout.cities[City::east]) < radius;
    };
    if (count_where(choices_, at_gates) < 0.6 * size_of(choices_)) std::erase_if(choices_, at_gates);
  }

  // Anywhere, or the nearest of a handful, or back to where the prop was kept.
  const Choice& propose(int index, Random& random) const {
    if (index < size_of(kept_) && random.chance(0.2)) return kept_[index];
    const Point from = chosen_[index].candidate.at;
    const Choice* nearest = &choices_[random.below(choices_.size())];
    for (int tries = random.chance(0.5) ? 24 : 0; tries > 0; --tries) {
      const Choice& other = choices_[random.below(choices_.size())];
      if (distance(other.candidate.at, from) < distance(nearest->candidate.at, from)) nearest = &other;
    }
    return *nearest;
  }

  double cost_of(int index) const {
    const Candidate& candidate = chosen_[index].candidate;
    double cost = chosen_[index].cost + twin_cost(candidate.at);
    for (int other = 0; other < count_; ++other) {
      if (other == index) continue;
      // Props can hide closer together than they can lie in the open.
      const bool both_hidden = candidate.in_cover && chosen_[other].candidate.in_cover;
      cost += crowding(candidate.at, chosen_[other].candidate.at, both_hidden ? 0.7 * spacing_ : spacing_);
    }
    return cost;
  }

  // Props packed evenly into a regular park would fall into mirrored pairs. In a crowd nobody could tell.
  double twin_cost(Point at) const {
    if (count_ > most_props_to_mirror) return 0;
    const double tolerance = 1.2 * mirror_.tolerance(count_);
    double cost = 0;
    for (const Point image : mirror_.images(at)) {
      for (const Choice& other : chosen_) cost += distance(image, other.candidate.at) < tolerance ? 0.12 : 0;
    }
    return cost;
  }

  double unfairness() const {
    return excess(&Choice::efforts, aimed_gap) + 0.3 * excess(&Choice::on_grid, aimed_gap_on_grid);
  }

  double excess(Efforts Choice::*measure, double allowed) const {
    Efforts sum;
    Efforts nearest{no_way, no_way};
    for (const Choice& choice : chosen_) {
      sum = sum + choice.*measure;
      nearest = nearest.least(choice.*measure);
    }
    return sum.gap_beyond(allowed) + (hidden_ ? 0 : nearest.gap_beyond(allowed));
  }

  bool hidden_;
  int count_;
  Mirror mirror_;
  double spacing_;
  std::vector<Choice> choices_;
  std::vector<Choice> kept_;
  std::vector<Choice> chosen_;
};

}  // namespace

std::vector<Point> place_props(Prop prop, int count, const Layout& layout, const Candidates& candidates,
                               const HomeWalks& walks, Random& random) {
  if (count == 0) return {};
  return PropPlacer(prop, count, layout, candidates, walks).run(random);
}

}  // namespace heraldo::field
