#include "app/services/simulation/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace heraldo::app {
namespace {

constexpr double z_95 = 1.96;

}  // namespace

double four_places(double number) {
  return std::round(number * 10'000) / 10'000;
}

Estimate share_of(double hits, double trials) {
  const double share = hits / trials;
  const double pull = z_95 * z_95 / trials;
  const double centre = (share + pull / 2) / (1 + pull);
  const double margin = z_95 * std::sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
  return {share, std::clamp(centre - margin, 0.0, share), std::clamp(centre + margin, share, 1.0)};
}

void GroupedShare::add_game(int hits, int trials) {
  games_ += 1;
  hits_ += hits;
  trials_ += trials;
  hits_squared_ += hits * hits;
  trials_squared_ += trials * trials;
  products_ += hits * trials;
}

// Wilson's interval, at the number of independent trials that would vary as much as these games do.
Estimate GroupedShare::estimate() const {
  constexpr double enough_games = 30;
  const double share = hits_ / trials_;
  const double residuals = hits_squared_ - 2 * share * products_ + share * share * trials_squared_;
  const double variance = residuals / (trials_ * trials_);
  const double independent = games_ >= enough_games && variance > 0 ? share * (1 - share) / variance : games_;
  return share_of(share * independent, independent);
}

Spread::Spread(std::vector<double> values) {
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  const auto at = [&](double fraction) {
    return values[static_cast<std::size_t>(std::ceil(fraction * count)) - 1];
  };
  p5 = at(0.05);
  median = at(0.5);
  p95 = at(0.95);

  const double average = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - average) * (value - average);
  if (std::ranges::all_of(values, [](double value) { return value == 0 || value == 1; })) {
    mean = share_of(average * count, count);
    return;
  }
  const double margin = z_95 * std::sqrt(squares / std::max(1.0, count - 1) / count);
  mean = {average, std::max(values.front(), average - margin), std::min(values.back(), average + margin)};
}

}  // namespace heraldo::app
