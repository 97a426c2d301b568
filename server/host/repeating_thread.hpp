#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>

namespace heraldo::host {

// Does a step again and again on a thread of its own, until it is destroyed.
class RepeatingThread {
 public:
  // The step returns how long to rest after it, and must not throw.
  explicit RepeatingThread(std::function<std::chrono::milliseconds()> step)
      : thread_([step = std::move(step), stopped = stop_.get_future()] {
          while (stopped.wait_for(step()) == std::future_status::timeout) continue;
        }) {}
  ~RepeatingThread() {
    stop_.set_value();
    thread_.join();
  }

 private:
  std::promise<void> stop_;
  std::thread thread_;
};

}  // namespace heraldo::host
