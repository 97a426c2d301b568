#pragma once

#include <vector>

namespace heraldo::app {

// A figure and its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

// As precise as a report needs to be.
double four_places(double number);

// Wilson's interval, which stays honest near 0 and 1 and with few trials.
Estimate share_of(double hits, double trials);

// A share to which each game adds several trials. Teammates win together, so the interval counts games.
class GroupedShare {
 public:
  void add_game(int hits, int trials);
  double trials() const { return trials_; }
  Estimate estimate() const;

 private:
  double games_ = 0;
  double hits_ = 0;
  double trials_ = 0;
  double hits_squared_ = 0;
  double trials_squared_ = 0;
  double products_ = 0;
};

// How a number varies from game to game.
struct Spread {
  // Of one value or more. The mean of ones and zeros is a share, and gets a share's interval.
  explicit Spread(std::vector<double> values);

  Estimate mean;
  double p5 = 0;
  double median = 0;
  double p95 = 0;
};

}  // namespace heraldo::app
