#include "net/loop.hpp"

#include <boost/asio/post.hpp>

#include "net/internal/engine.hpp"

namespace heraldo::net {

namespace {

Task unless_forgotten(Loop::Engine& engine, Task task) {
  return [&engine, given_at = engine.times_forgotten.load(), task = std::move(task)] {
    if (engine.times_forgotten == given_at) task();
  };
}

}  // namespace

Loop::Loop() : engine_(std::make_unique<Engine>()) {}

Loop::~Loop() = default;

void Loop::run() {
  do {
    while (idle_task_) {
      run_what_is_ready();
      if (const Task task = std::exchange(idle_task_, {})) task();
    }
  } while (engine_->context.run_one() > 0);
}

void Loop::run_what_is_ready() {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::milliseconds(1);
  while (engine_->context.poll_one() > 0) {
    if (std::chrono::steady_clock::now() >= limit) return;
  }
}

void Loop::stop() {
  engine_->context.stop();
}

void Loop::post(Task task) {
  asio::post(engine_->context, unless_forgotten(*engine_, std::move(task)));
}

void Loop::when_idle(Task task) {
  idle_task_ = std::move(task);
}

void Loop::after(std::chrono::milliseconds delay, Task task) {
  const auto timer = std::make_shared<asio::steady_timer>(engine_->context, delay);
  timer->async_wait(
      [timer, task = unless_forgotten(*engine_, std::move(task))](ErrorCode /*error*/) { task(); });
}

void Loop::set_alarm(std::chrono::milliseconds delay, Task task) {
  engine_->alarm.expires_after(delay);
  engine_->alarm.async_wait([task = unless_forgotten(*engine_, std::move(task))](ErrorCode replaced) {
    if (!replaced) task();
  });
}

void Loop::work(const std::string& queue, std::function<Task()> long_task) {
  WorkQueue& worker = engine_->queues[queue];
  ++worker.tasks;
  asio::post(worker.thread, [&engine = *engine_, queue, long_task = std::move(long_task)]() mutable {
    Task then = long_task();
    // What the task holds goes back too, so that it is let go on the game thread.
    auto finish = [&engine, queue, then = std::move(then), held = std::exchange(long_task, {})] {
      if (--engine.queues.at(queue).tasks == 0) engine.queues.erase(queue);
      then();
    };
    asio::post(engine.context, unless_forgotten(engine, std::move(finish)));
  });
}

void Loop::forget_tasks() {
  // Each waits for the task at hand, and drops the rest.
  engine_->queues.clear();
  ++engine_->times_forgotten;
  idle_task_ = {};
}

void Loop::on_signal(const std::vector<int>& signals, Task task) {
  for (const int number : signals) engine_->signals.add(number);
  engine_->signals.async_wait([task = std::move(task)](ErrorCode error, int /*signal*/) {
    if (!error) task();
  });
}

}  // namespace heraldo::net
