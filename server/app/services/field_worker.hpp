#pragma once

#include <optional>

#include "app/services/services.hpp"
#include "field/deadline.hpp"
#include "field/park/walk_graph.hpp"
#include "net/server.hpp"

namespace heraldo::app {

inline constexpr std::chrono::seconds longest_field_job{60};

// What a job has at hand on a worker.
class FieldJobContext {
 public:
  // The latest graph is kept, since a dragged prop asks about one site many times a second.
  const field::WalkGraph& graph_of(const field::Site& site);

  field::Deadline deadline;

 private:
  std::optional<field::WalkGraph> graph_;
};

// Takes the planner's work off the game thread, with a limit on how much may wait and on how long it takes.
class FieldWorker {
 public:
  // What is left to do on the game thread. It may throw.
  using Finish = std::function<net::Response()>;
  // Runs on a worker, so it may use only what it holds copies of. It may throw.
  using Job = std::function<Finish(FieldJobContext&)>;

  explicit FieldWorker(net::Loop& loop) : loop_(loop) {}

  // Replies once: with what the job leads to, with its error, or with 429 if too many are waiting.
  void run(Job job, const net::Reply& reply);

 private:
  net::Loop& loop_;
  int waiting_ = 0;
  // Shared with the jobs, since one may still be running when the server stops.
  std::shared_ptr<FieldJobContext> context_ = std::make_shared<FieldJobContext>();
};

// For a job that leaves nothing to do but reply.
FieldWorker::Finish replying(net::Response response);

}  // namespace heraldo::app
