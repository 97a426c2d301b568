#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <utility>

#include "core/time.hpp"

namespace heraldo::host {

using Uptime = std::chrono::milliseconds;
// Milliseconds since 1970. Only for people to read: a Raspberry Pi boots with a stale one.
using Date = std::int64_t;

// The time for which the server has been awake. It is read at every heartbeat, by a thread of its own while
// the game thread is busy. So a long gap between two readings means a stopped process or a sleeping laptop,
// and does not count.
class AwakeClock {
 public:
  static constexpr Uptime heartbeat{250};

  // `uptime` never jumps, and goes on while the machine sleeps.
  explicit AwakeClock(std::function<Uptime()> uptime)
      : uptime_(std::move(uptime)), last_reading_(uptime_()) {}

  Uptime now() {
    const std::lock_guard lock(mutex_);
    const Uptime reading = uptime_();
    const Uptime gap = reading - std::exchange(last_reading_, reading);
    if (gap >= long_sleep) slept_ = true;
    awake_ += gap > longest_hiccup ? heartbeat : gap;
    return awake_;
  }

  // True once after a gap so long that players will have stopped playing.
  bool has_slept() {
    const std::lock_guard lock(mutex_);
    return std::exchange(slept_, false);
  }

 private:
  static constexpr Uptime longest_hiccup{1000};
  static constexpr Uptime long_sleep{15'000};

  std::mutex mutex_;
  std::function<Uptime()> uptime_;
  Uptime last_reading_;
  Uptime awake_{};
  bool slept_ = false;
};

// A game's clock, which runs with the awake time or stands still.
class GameClock {
 public:
  GameTime read(Uptime awake) const { return running_since_ ? time_ + (awake - *running_since_) : time_; }
  bool is_running() const { return running_since_.has_value(); }

  void stop_at(GameTime time) {
    time_ = time;
    running_since_.reset();
  }

  void run_from(GameTime time, Uptime awake) {
    time_ = time;
    running_since_ = awake;
  }

 private:
  GameTime time_{};
  std::optional<Uptime> running_since_;
};

}  // namespace heraldo::host
