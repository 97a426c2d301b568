#pragma once

#include <optional>
#include <vector>

#include "core/random.hpp"
#include "field/park/spots.hpp"
#include "field/park/survey.hpp"

namespace heraldo::field {

// Proposes home cities from which props that are spread evenly would be fair already.
class HomeFinder {
 public:
  HomeFinder(const Mesh& mesh, const Spots& spots);

  // The middle city is left unset. Nothing if no two spots are far enough apart.
  std::optional<ByWord<City, Point>> propose(const Spots& spots, Random& random) const;
  // For a site with little open ground: it finds the middle city a place first, and the homes to suit it.
  std::optional<ByWord<City, Point>> propose_about_a_middle(const Spots& spots, Random& random) const;

 private:
  struct Home {
    Spot spot;
    // The mean effort to the whole field, and to its open ground.
    double to_field = 0;
    double to_open = 0;
    double to_middle = 0;
    double to_middle_on_grid = 0;
  };

  std::vector<Home> choices(City city, const Spots& spots, const Walk* from_middle) const;
  double cost(const Home& west, const Home& east, double wanted_apart) const;

  const Mesh* mesh_;
  double width_;
  std::vector<double> to_field_;
  std::vector<double> to_open_;
  std::optional<Walk> from_middle_;
};

// As far from one home as from the other, and between them if it can be.
Spot find_middle(const Spots& spots, const ByWord<City, Point>& homes, const HomeWalks& walks,
                 Random& random);

}  // namespace heraldo::field
