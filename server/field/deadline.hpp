#pragma once

#include <chrono>
#include <stdexcept>

namespace heraldo::field {

struct OutOfTime : std::runtime_error {
  OutOfTime() : std::runtime_error("This is taking too long: simplify it, or ask for less.") {}
};

// When to give up. It never changes a result, which so depends on the seed alone.
class Deadline {
 public:
  using Clock = std::chrono::steady_clock;

  // Never.
  Deadline() = default;
  explicit Deadline(Clock::duration from_now) : at_(Clock::now() + from_now) {}

  void check() const {
    if (Clock::now() >= at_) throw OutOfTime();
  }

 private:
  Clock::time_point at_ = Clock::time_point::max();
};

}  // namespace heraldo::field
