#include "app/services/field_worker.hpp"

#include "app/http/responses.hpp"
#include "field/point_json.hpp"
#include "field/table/table.hpp"

namespace heraldo::app {
namespace {

constexpr int most_waiting_field_jobs = 16;

// For the exception being handled. The details let a page say it in its reader's language.
net::Response field_error_response() {
  try {
    throw;
  } catch (const field::ImpossibleSite& error) {
    return error_response(409, {"impossible_site", error.what(), {{"flaw", error.flaw}, {"at", error.at}}});
  } catch (const field::ImpossibleTable& error) {
    return error_response(409, {"impossible_table", error.what(), {{"lack", error.lack}}});
  } catch (const field::OutOfTime& error) {
    return error_response(409, {"too_slow", error.what()});
  } catch (const std::exception&) {
    return exception_response();
  }
}

net::Response response_of(const FieldWorker::Finish& finish) {
  try {
    return finish();
  } catch (const std::exception&) {
    return field_error_response();
  }
}

}  // namespace

void FieldWorker::run(Job job, const net::Reply& reply) {
  if (waiting_ >= most_waiting_field_jobs) {
    return reply(error_response(429, {"too_many", "The planner is busy: try again in a moment."}));
  }
  ++waiting_;
  loop_.work("plans", [this, context = context_, job = std::move(job), reply]() -> net::Task {
    Finish finish;
    try {
      context->deadline = field::Deadline(longest_field_job);
      finish = job(*context);
    } catch (const std::exception&) {
      finish = replying(field_error_response());
    }
    return [this, finish = std::move(finish), reply] {
      --waiting_;
      reply(response_of(finish));
    };
  });
}

const field::WalkGraph& FieldJobContext::graph_of(const field::Site& site) {
  if (graph_ && graph_->site == site) return *graph_;
  return graph_.emplace(site);
}

FieldWorker::Finish replying(net::Response response) {
  return [response = std::move(response)] { return response; };
}

}  // namespace heraldo::app
