#pragma once

#include <future>
#include <list>

#include "host/games/loaded_games.hpp"
#include "host/games/long_write.hpp"
#include "host/void_in_progress.hpp"

namespace heraldo::host {

// The host's only contact with the world besides the store, so that tests can play it.
struct Environment {
  std::function<Uptime()> uptime;
  std::function<Date()> date;
  std::function<void(const std::string&)> warn;
  // Asks for `Host::pump` to be called as soon as the messages at hand have been read.
  std::function<void()> wake;
  // Runs the task on another thread, after those of the same queue, and then what it returns on this one.
  std::function<void(const std::string& queue, std::function<std::function<void()>()> task)> work;
  // A game's journal as it is now, for such a task to read.
  std::function<JournalReader(db::GameRow)> journal_for_a_worker;
};

// Runs every game on one thread: decide, commit, and only then tell.
class Host {
 public:
  Host(db::Store& store, std::vector<const Ruleset*> rulesets, Environment environment);

  db::Store& store() { return store_; }
  LoadedGames& games() { return games_; }
  AwakeClock& awake_clock() { return awake_; }
  Date date() const { return environment_.date(); }
  // Whether the last commit reached the disk.
  bool is_healthy() const { return healthy_; }

  // Null if there is no such game. One that was running when the server stopped is paused first.
  // Throws DamagedGame.
  std::shared_ptr<LiveGame> open(const std::string& id);
  // Calls `then` once `open` would be quick, having a worker read the game's journal if need be.
  void load(const std::string& id, std::function<void()> then);

  // Jobs that arrive together share one commit, in the next `pump`.
  void submit(Job job);
  // Does the jobs, fires the timers and keeps the heartbeat. Returns how soon it wants to be called again.
  Uptime pump();
  // Saves the clocks, pauses the games and disconnects everyone.
  void shut_down();

  // For what is no job. Throws StorageError, and keeps the health up to date.
  void commit(const std::function<void()>& writes);
  bool is_voiding(const LiveGame& live) const { return voids_.contains(&live); }
  // One slice in each `pump`.
  void write_in_slices(LongWrite write);
  // Changes that have caught up with the clock, and share nothing that the game will change.
  PendingChanges copy_for_a_worker(LiveGame& live);

 private:
  friend class VoidInProgress;

  // `then` gets a future with what the task returned or threw.
  template <class Task, class Then>
  void work(const std::string& queue, Task task, Then then) {
    environment_.work(queue, [task = std::move(task), then = std::move(then)]() -> std::function<void()> {
      return [then, outcome = run_now(task)] { then(outcome); };
    });
  }

  template <class Task>
  static auto run_now(const Task& task) {
    std::packaged_task<decltype(task())()> packaged(task);
    packaged();
    return packaged.get_future().share();
  }

  void carry_on_long_writes(Uptime now);
  void write_next_slice();
  void end_long_write(const std::exception_ptr& failure);
  std::optional<JobResult> start_void(const Job& job, const Job::VoidRequest& request);
  void end_void(const std::vector<Job>& askers, const JobResult& result, std::vector<Job> waiting);
  void give_up_long_work();

  void run_queue();
  void run_batch(const std::vector<Job>& jobs);
  JobResult attempt(const Job& job, std::map<LiveGame*, PendingChanges>& changes);
  JobResult deliver_unsaved(const Job& job, const std::string& cause);
  PendingChanges begin_changes(LiveGame& live);
  // For the exception being handled.
  Refusal refusal_for_exception(const LiveGame& live);
  void answer(const Job& job, const JobResult& result);
  void contain_fault(const LiveGame& live, const std::function<void()>& telling);
  void catch_up(const std::function<bool(const LiveGame&)>& is_behind);
  void poll_games(Uptime now);
  void expect_timer(const LiveGame& live, Uptime now);
  void send_heartbeats(Uptime now);
  void every_second(Uptime now);
  void save_clocks_and_refusals(bool even_if_none);

  db::Store& store_;
  Environment environment_;
  AwakeClock awake_;
  LoadedGames games_;
  std::vector<Job> queue_;
  std::map<std::string, std::vector<std::function<void()>>> loading_;  // those who wait, by game
  std::map<const LiveGame*, std::shared_ptr<VoidInProgress>> voids_;
  std::list<LongWrite> long_writes_;
  bool healthy_ = true;
  // The games are gone over only for timers and heartbeats, so a command costs the same among many.
  Uptime next_poll_{};
  Uptime last_poll_{};
  Uptime next_second_{};
  Uptime retry_timers_at_{};
  Uptime retry_erasing_at_{};
  std::int64_t seconds_ = 0;
};

}  // namespace heraldo::host
