#include "host/pulse.hpp"

namespace heraldo::host {

Pulse::Pulse(AwakeClock& awake) : thread_([this, &awake] { beat(awake); }) {}

Pulse::~Pulse() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  told_to_stop_.notify_one();
  thread_.join();
}

void Pulse::beat(AwakeClock& awake) {
  std::unique_lock lock(mutex_);
  while (!told_to_stop_.wait_for(lock, AwakeClock::heartbeat, [this] { return stopping_; })) awake.now();
}

}  // namespace heraldo::host
