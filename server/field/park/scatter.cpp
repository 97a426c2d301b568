#include "field/park/scatter.hpp"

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

struct Stand {
  Spot spot;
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
class Scatterer {
 public:
  Scatterer(Prop prop, int count, const Layout& layout, const Spots& spots, const HomeWalks& walks)
      : hidden_(prop != Prop::mine), count_(count), mirror_(layout.cities) {
    spacing_ = 0.85 * std::sqrt((hidden_ ? spots.area : spots.open_area) / (count + 2));
    const std::vector<Place> places = layout.places();
    const double shared_spacing = 0.6 * std::sqrt(spots.area / (size_of(places) + count));
    const double apart = distance(layout.cities[City::west], layout.cities[City::east]);
    // Nobody should win a prop by standing at the gates.
    const double home_spacing = apart * (hidden_ ? 0.14 : 0.22);
    const double middle_spacing = hidden_ ? home_spacing / 2 : std::min(0.7 * spacing_, home_spacing);

    for (const Spot& spot : hidden_ ? spots.anywhere : spots.open) {
      double cost = (spot.edginess > 0 ? 0.3 : 0) + 1.5 * spot.edginess;
      if (hidden_ && spot.in_cover) cost -= cover_reward;
      if (spot.difficult && !spot.in_cover) cost += 0.5;
      if (!hidden_) cost += 0.2 * spot.tightness;
      cost += 5 * crowding(spot.at, layout.cities[City::west], home_spacing);
      cost += 5 * crowding(spot.at, layout.cities[City::east], home_spacing);
      cost += 3 * crowding(spot.at, layout.cities[City::middle], middle_spacing);
      for (const Prop other : every<Prop>()) {
        if (other == prop) continue;
        for (const Point at : layout.props[other]) cost += 2 * crowding(spot.at, at, shared_spacing);
      }
      stands_.push_back({spot, spot.efforts(walks), spot.efforts_on_grid(walks), cost});
    }
    keep_off_gates(layout, 0.75 * home_spacing);
    for (const Point at : layout.props[prop]) {
      if (size_of(chosen_) == count) break;
      const Stand kept{{.at = at}, walks.to(at), walks.on_grid_to(at), -cost_of_moving};
      // One that was dragged to where nobody can walk is placed anew.
      chosen_.push_back(kept.efforts.west == no_way ? stands_[chosen_.size() % stands_.size()] : kept);
    }
    kept_ = chosen_;
  }

  std::vector<Point> run(Random& random) {
    while (size_of(chosen_) < count_) chosen_.push_back(random.pick(stands_));
    const int moves = 12000 + 100 * count_;
    double unfair = unfairness();
    for (int move = 0; move < moves; ++move) {
      const double progress = 1.0 * move / moves;
      const double weight = (count_ + 4) * 0.5 * std::pow(100, progress);
      const double heat = 0.08 * (1 - progress);

      const int index = random.between(0, count_ - 1);
      const Stand before = chosen_[index];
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
    for (const Stand& stand : chosen_) points.push_back(stand.spot.at);
    return points;
  }

 private:
  // A cost alone would not do: two mines at the gates are the easiest way to an equal nearest mine.
  void keep_off_gates(const Layout& layout, double radius) {
    const auto at_gates = [&](const Stand& stand) {
      return distance(stand.spot.at, layout.cities[City::west]) < radius ||
             distance(stand.spot.at, layout.cities[City::east]) < radius;
    };
    if (count_where(stands_, at_gates) < 0.6 * size_of(stands_)) std::erase_if(stands_, at_gates);
  }

  // Anywhere, or the nearest of a handful, or back to where the prop was kept.
  const Stand& propose(int index, Random& random) const {
    if (index < size_of(kept_) && random.chance(0.2)) return kept_[index];
    const Point from = chosen_[index].spot.at;
    const Stand* nearest = &stands_[random.below(stands_.size())];
    for (int tries = random.chance(0.5) ? 24 : 0; tries > 0; --tries) {
      const Stand& other = stands_[random.below(stands_.size())];
      if (distance(other.spot.at, from) < distance(nearest->spot.at, from)) nearest = &other;
    }
    return *nearest;
  }

  double cost_of(int index) const {
    const Spot& spot = chosen_[index].spot;
    double cost = chosen_[index].cost + twin_cost(spot.at);
    for (int other = 0; other < count_; ++other) {
      if (other == index) continue;
      // Props can hide closer together than they can lie in the open.
      const bool both_hidden = spot.in_cover && chosen_[other].spot.in_cover;
      cost += crowding(spot.at, chosen_[other].spot.at, both_hidden ? 0.7 * spacing_ : spacing_);
    }
    return cost;
  }

  // Props packed evenly into a regular park would fall into mirrored pairs. In a crowd nobody could tell.
  double twin_cost(Point at) const {
    if (count_ > most_props_to_mirror) return 0;
    const double tolerance = 1.2 * mirror_.tolerance(count_);
    double cost = 0;
    for (const Point image : mirror_.images(at)) {
      for (const Stand& other : chosen_) cost += distance(image, other.spot.at) < tolerance ? 0.12 : 0;
    }
    return cost;
  }

  double unfairness() const {
    return excess(&Stand::efforts, aimed_gap) + 0.3 * excess(&Stand::on_grid, aimed_gap_on_grid);
  }

  double excess(Efforts Stand::*measure, double allowed) const {
    Efforts sum;
    Efforts nearest{no_way, no_way};
    for (const Stand& stand : chosen_) {
      sum = sum + stand.*measure;
      nearest = nearest.least(stand.*measure);
    }
    return sum.gap_beyond(allowed) + (hidden_ ? 0 : nearest.gap_beyond(allowed));
  }

  bool hidden_;
  int count_;
  Mirror mirror_;
  double spacing_;
  std::vector<Stand> stands_;
  std::vector<Stand> kept_;
  std::vector<Stand> chosen_;
};

}  // namespace

std::vector<Point> scatter(Prop prop, int count, const Layout& layout, const Spots& spots,
                           const HomeWalks& walks, Random& random) {
  if (count == 0) return {};
  return Scatterer(prop, count, layout, spots, walks).run(random);
}

}  // namespace heraldo::field
