#include "host/host.hpp"

// The host's part in what is too long for the game thread, or for one commit.

namespace heraldo::host {

void Host::load(const std::string& id, std::function<void()> then) {
  if (loading_.contains(id)) return loading_[id].push_back(std::move(then));
  std::function<LoadedJournal()> read;
  try {
    if (const auto info = games_.yet_to_load(id)) {
      const Ruleset& ruleset = *games_.find_ruleset(info->ruleset);
      read = std::bind_front(load_journal, std::cref(ruleset), environment_.journal_for_a_worker(info->row));
    }
  } catch (const db::StorageError&) {
    // `open` will fail as quickly, and say why.
  }
  if (!read) return then();

  loading_[id].push_back(std::move(then));
  work("load " + id, std::move(read), [this, id](const std::shared_future<LoadedJournal>& loaded) {
    try {
      games_.open(id, &loaded);
    } catch (const std::exception&) {
      // Each who opens it is told.
    }
    const auto waiting = loading_.extract(id);
    for (const auto& each : waiting.mapped()) each();
  });
}

PendingChanges Host::copy_for_a_worker(LiveGame& live) {
  return begin_changes(live).reading_from(environment_.journal_for_a_worker(live.info().row));
}

void Host::write_in_slices(LongWrite write) {
  const auto place = write.can_wait ? long_writes_.end() : long_writes_.begin();
  long_writes_.insert(place, std::move(write));
  environment_.wake();
}

void Host::carry_on_long_writes(Uptime now) {
  if (!long_writes_.empty()) {
    write_next_slice();
    environment_.wake();
  } else if (store_.has_abandoned_entries() && now >= retry_erasing_at_) {
    try {
      store_.erase_some_abandoned();
      environment_.wake();
    } catch (const db::StorageError&) {
      // Erasing takes room too, and a disk that has little may still take the games' commands.
      retry_erasing_at_ = now + std::chrono::seconds(5);
    }
  }
}

void Host::write_next_slice() {
  try {
    bool is_finished = false;
    commit([&] { is_finished = long_writes_.front().write_slice(store_); });
    if (!is_finished) return;
  } catch (const std::exception&) {
    return end_long_write(std::current_exception());
  }
  end_long_write(nullptr);
}

void Host::end_long_write(const std::exception_ptr& failure) {
  const LongWrite write = std::move(long_writes_.front());
  long_writes_.pop_front();
  if (failure) store_.abandon_long_write(write.game);
  write.done(failure);
}

// Gives its result if that is known at once.
std::optional<JobResult> Host::start_void(const Job& job, const Job::VoidRequest& request) {
  if (games_.find_open(job.live->info().id) != job.live) return refused(game_was_deleted());
  try {
    auto asked = request.ask(begin_changes(*job.live));
    if (!asked) return refused(asked.refusal());
    std::optional<Voiding>& voiding = *asked;
    if (!voiding) return JobResult();
    const auto started = std::make_shared<VoidInProgress>(*this, job, std::move(*voiding));
    started->start();
    voids_[job.live.get()] = started;
    return std::nullopt;
  } catch (const std::exception&) {
    return refused(refusal_for_exception(*job.live));
  }
}

void Host::end_void(const std::vector<Job>& askers, const JobResult& result, std::vector<Job> waiting) {
  LiveGame& live = *askers.front().live;
  voids_.erase(&live);
  for (const Job& job : askers) answer(job, result);
  contain_fault(live, [&] { live.publish(); });
  queue_.insert(queue_.begin(), std::make_move_iterator(waiting.begin()),
                std::make_move_iterator(waiting.end()));
  // Its timers have waited too.
  next_poll_ = {};
  environment_.wake();
}

void Host::give_up_long_work() {
  const std::string cause = "the server is stopping";
  while (!long_writes_.empty()) end_long_write(std::make_exception_ptr(db::StorageError(cause)));
  for (const auto& [live, voiding] : std::exchange(voids_, {})) voiding->give_up(not_saved(cause));
  // Those that waited for them.
  for (const Job& job : std::exchange(queue_, {})) answer(job, refused(not_saved(cause)));
}

}  // namespace heraldo::host
