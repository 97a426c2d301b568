#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>

namespace heraldo::host {

// How far some long work has come. One thread does the work, and another may look.
class Progress {
 public:
  void expect(std::size_t steps) { expected_ += steps; }

  // It never goes back, although more steps may come to be expected.
  void step() {
    ++done_;
    const auto reached = static_cast<int>(done_ * 99 / std::max(expected_, done_));
    percent_ = std::max(percent_.load(), reached);
  }

  int percent() const { return percent_; }

 private:
  std::size_t expected_ = 1;
  std::size_t done_ = 0;
  std::atomic<int> percent_ = 0;
};

}  // namespace heraldo::host
