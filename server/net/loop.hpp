#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace heraldo::net {

using Task = std::function<void()>;

// The game thread's event loop. Everything but the first half of `work` runs on the thread that calls `run`.
class Loop {
 public:
  Loop();
  ~Loop();

  void run();
  void stop();

  // After whatever is ready now. Safe from any thread.
  void post(Task task);
  // Once nothing else is ready, or within a millisecond if something always is. There is one such task.
  void when_idle(Task task);
  void after(std::chrono::milliseconds delay, Task task);
  // The one timer that can be set again: doing so replaces its task.
  void set_alarm(std::chrono::milliseconds delay, Task task);
  // Runs `long_task` on a worker thread, and then what it returns on the game thread. It must not throw.
  // The tasks of one queue run in order, and no queue waits for another.
  void work(const std::string& queue, std::function<Task()> long_task);
  // Waits for the tasks that workers have begun, and drops all tasks that were given so far, but for that of
  // the signals.
  void forget_tasks();
  // Once, for the first of them that comes.
  void on_signal(const std::vector<int>& signals, Task task);

  struct Engine;
  Engine& engine() { return *engine_; }

 private:
  void run_what_is_ready();

  std::unique_ptr<Engine> engine_;
  Task idle_task_;
};

}  // namespace heraldo::net
