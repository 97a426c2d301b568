#pragma once

#include "host/job.hpp"

namespace heraldo::host {

class Host;

// A void on its way to the disk, in three steps:
// 1. A worker decides the game again from a copy, while play goes on.
// 2. The game's journal is closed. The worker takes in what came meanwhile, and chains the new entries.
// 3. They are written in slices, and count from the last commit.
class VoidInProgress : public std::enable_shared_from_this<VoidInProgress> {
 public:
  VoidInProgress(Host& host, Job job, Voiding voiding);

  void start();
  // Leaves the game as it was, unless the void is done.
  void give_up(const Refusal& why);

  // Whether a later job of the same game has to wait for it.
  bool holds_up(const Job& job) const;
  void keep_waiting(Job job) { waiting_.push_back(std::move(job)); }

 private:
  using Step = void (VoidInProgress::*)();

  void close_journal();
  void write();
  void conclude();
  void work(std::function<void()> task, Step next);
  void take(const std::function<void()>& step);
  std::optional<Refusal> why_given_up() const;
  void end(const JobResult& result);

  Host& host_;
  Job job_;
  LiveGame& live_;
  std::vector<Job> waiting_;
  bool has_ended_ = false;

  // While the worker has these, the game thread leaves them alone.
  Voiding voiding_;
  std::shared_ptr<Progress> progress_;
  PendingChanges changes_;
  std::optional<Refusal> refusal_;
};

}  // namespace heraldo::host
