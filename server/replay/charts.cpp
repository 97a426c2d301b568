#include "replay/charts.hpp"

#include "core/lists.hpp"

namespace heraldo::replay {
namespace {

constexpr int most_points = 400;

}  // namespace

Charts::Charts(GameTime length) : interval_(length / most_points + GameTime(1)) {}

bool Charts::is_due(GameTime time, std::optional<GameTime> next) const {
  if (!next) return true;
  return times_.empty() ? *next > time : *next / interval_ > time / interval_;
}

void Charts::add(GameTime time, const std::vector<Reading>& readings) {
  times_.push_back(time);
  for (const Reading& reading : readings) {
    Chart* chart = find_where(charts_, [&](const Chart& each) { return each.name == reading.chart; });
    if (chart == nullptr) chart = &charts_.emplace_back(Chart{reading.chart});
    chart->lines[reading.line].push_back(reading.value);
  }
}

Json Charts::json() const {
  Json charts = Json::array();
  for (const Chart& chart : charts_) charts.push_back({{"chart", chart.name}, {"lines", chart.lines}});
  return {{"times_ms", times_}, {"charts", charts}};
}

}  // namespace heraldo::replay
