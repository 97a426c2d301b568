#include "host/void_in_progress.hpp"

#include "host/host.hpp"

namespace heraldo::host {

VoidInProgress::VoidInProgress(Host& host, Job job, Voiding voiding)
    : host_(host),
      job_(std::move(job)),
      live_(*job_.live),
      voiding_(std::move(voiding)),
      progress_(live_.show_progress()),
      changes_(host.copy_for_a_worker(live_)) {}

void VoidInProgress::start() {
  work([this] { voiding_.work_ahead(changes_, *progress_); }, &VoidInProgress::close_journal);
}

void VoidInProgress::close_journal() {
  changes_ = host_.copy_for_a_worker(live_);
  live_.set_journal_closed(true);
  work([this] { refusal_ = voiding_.log(changes_, *progress_); }, &VoidInProgress::write);
}

void VoidInProgress::write() {
  if (refusal_) return give_up(*refusal_);
  const auto self = shared_from_this();
  auto next_line = [self, lines = changes_.take_lines(), next = std::size_t{0}]() mutable {
    if (self->why_given_up()) throw std::runtime_error("the game has gone");
    return next < lines.size() ? std::optional<std::string>(lines[next++]) : std::nullopt;
  };
  auto finish = [self] {
    self->live_.bring_up_to_date(self->changes_);
    self->voiding_.tell(self->changes_);
    self->live_.save(self->changes_);
  };
  auto done = [self](const std::exception_ptr& failure) {
    if (!failure) return self->conclude();
    self->take([&] { std::rethrow_exception(failure); });
  };
  host_.write_in_slices({live_.info().row, live_.timeline().last() + 1, std::move(next_line), finish, done});
}

void VoidInProgress::conclude() {
  live_.set_journal_closed(false);
  live_.adopt(changes_);
  end({});
}

void VoidInProgress::work(std::function<void()> task, Step next) {
  auto then = [self = shared_from_this(), next](const std::shared_future<void>& outcome) {
    self->take([&] {
      outcome.get();
      std::invoke(next, *self);
    });
  };
  host_.work("void " + live_.info().id, std::move(task), std::move(then));
}

void VoidInProgress::take(const std::function<void()>& step) {
  if (has_ended_) return;
  if (const auto why = why_given_up()) return give_up(*why);
  try {
    step();
  } catch (const std::exception&) {
    give_up(host_.refusal_for_exception(live_));
  }
}

std::optional<Refusal> VoidInProgress::why_given_up() const {
  if (host_.games().find_open(live_.info().id) != job_.live) return game_was_deleted();
  return live_.why_closed();
}

void VoidInProgress::give_up(const Refusal& why) {
  if (has_ended_) return;
  live_.set_journal_closed(false);
  end(refused(why));
}

// A sender that grows impatient sends the same void again, and gets the same answer.
void VoidInProgress::end(const JobResult& result) {
  has_ended_ = true;
  std::vector<Job> answered{job_};
  std::vector<Job> others;
  for (Job& job : std::exchange(waiting_, {})) {
    const bool is_a_repeat = job.voiding && job_.voiding && job.voiding->receipt == job_.voiding->receipt;
    (is_a_repeat ? answered : others).push_back(std::move(job));
  }
  host_.end_void(answered, result, std::move(others));
}

bool VoidInProgress::holds_up(const Job& job) const {
  if (job.urgent) return false;
  if (job.voiding || live_.is_journal_closed()) return true;
  const auto came_before_it = [&](const Job& earlier) { return earlier.channel == job.channel; };
  return job.channel != 0 && (came_before_it(job_) || std::ranges::any_of(waiting_, came_before_it));
}

}  // namespace heraldo::host
