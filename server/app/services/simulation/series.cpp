#include "app/services/simulation/series.hpp"

#include <future>
#include <mutex>

#include "core/random.hpp"

namespace heraldo::app {
namespace {

class SeriesRun {
 public:
  explicit SeriesRun(const Series& series) : series_(series), seeds_(series.seed) {}

  void work() {
    std::unique_lock lock(mutex_);
    while (!stopped_ && begun_ < series_.games) {
      const int number = begun_++;
      const std::uint64_t seed = seeds_.below(UINT64_MAX);
      lock.unlock();
      Playout playout = series_.play(seed);
      lock.lock();
      early_.emplace(number, std::move(playout));
      while (const auto next = early_.extract(findings_.games)) {
        findings_.add(next.mapped());
        if (!series_.goes_on(findings_.games)) stopped_ = true;
      }
    }
  }

  Findings findings() && { return std::move(findings_); }

 private:
  const Series& series_;
  std::mutex mutex_;
  Random seeds_;
  int begun_ = 0;
  bool stopped_ = false;
  std::map<int, Playout> early_;  // finished before a game with a lower number
  Findings findings_;
};

// Draws and stalled games say nothing of that.
std::optional<std::string> favourite(const std::vector<std::string>& contenders,
                                     const std::map<std::string, int>& wins) {
  int decided = 0;
  for (const std::string& name : contenders) decided += wins.at(name);
  if (contenders.size() != 2 || decided == 0) return std::nullopt;
  for (const std::string& name : contenders) {
    if (share_of(wins.at(name), decided).low > 0.5) return name;
  }
  return std::nullopt;
}

}  // namespace

Findings play_series(const Series& series) {
  SeriesRun run(series);
  std::vector<std::future<void>> workers(static_cast<std::size_t>(std::min(series.threads, series.games)));
  for (auto& worker : workers) worker = std::async(std::launch::async, [&run] { run.work(); });
  for (auto& worker : workers) worker.get();
  Findings findings = std::move(run).findings();
  // A side that never wins is a finding too.
  for (const std::string& name : series.ruleset->contenders) findings.wins.try_emplace(name, 0);
  findings.favours = favourite(series.ruleset->contenders, findings.wins);
  return findings;
}

Json series_report(const Series& series, const Findings& findings) {
  Json json = findings_as_json(findings);
  json.update({{"ruleset", series.ruleset->name}, {"players", series.players}, {"seed", series.seed}});
  return json;
}

}  // namespace heraldo::app
