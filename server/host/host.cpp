#include "host/host.hpp"

#include "core/misfit.hpp"

namespace heraldo::host {
namespace {

using namespace std::chrono_literals;

constexpr int seconds_between_disk_checks = 5;
constexpr int seconds_between_tidying = 300;
// Each command of a batch holds its own copy of the game until the commit.
constexpr std::size_t largest_batch = 32;

bool awaits_the_disk(const LiveGame& live) {
  return live.is_interrupted() || live.has_unsaved_records();
}

}  // namespace

Host::Host(db::Store& store, std::vector<const Ruleset*> rulesets, Environment environment)
    : store_(store),
      environment_(std::move(environment)),
      awake_(environment_.uptime),
      games_(store, std::move(rulesets), awake_) {
  store.abandon_all_long_writes();
}

std::shared_ptr<LiveGame> Host::open(const std::string& id) {
  auto live = games_.open(id);
  if (live && live->is_interrupted() && awake_.now() >= retry_timers_at_) catch_up(&LiveGame::is_interrupted);
  return live;
}

void Host::submit(Job job) {
  if (queue_.empty()) environment_.wake();
  queue_.push_back(std::move(job));
}

void Host::commit(const std::function<void()>& writes) {
  try {
    store_.commit([&] {
      // A small write may fit where a command would not, which is no recovery.
      if (!healthy_) store_.demand_room();
      writes();
    });
  } catch (const db::StorageError& error) {
    if (std::exchange(healthy_, false)) {
      environment_.warn(std::string("Nothing can be saved: ") + error.what());
    }
    throw;
  }
  if (!std::exchange(healthy_, true)) environment_.warn("Saving works again.");
}

// A timer that the rules cannot fire would block every later command, the referee's remedies included.
PendingChanges Host::begin_changes(LiveGame& live) {
  try {
    return live.begin(date());
  } catch (const std::exception& error) {
    environment_.warn("A fault in a timer of game " + live.info().id + ", which is paused: " + error.what());
    live.interrupt_before_timer();
    return live.begin(date());
  }
}

JobResult Host::attempt(const Job& job, std::map<LiveGame*, PendingChanges>& changes) {
  LiveGame& live = *job.live;
  if (games_.find_open(live.info().id) != job.live) return refused(game_was_deleted());
  try {
    auto pending = changes.find(&live);
    if (pending == changes.end()) {
      auto begun = live.is_journal_closed() ? live.begin_on_the_records(date()) : begin_changes(live);
      pending = changes.emplace(&live, std::move(begun)).first;
    }
    PendingChanges trial = pending->second;
    if (auto refusal = job.work(trial)) return refused(std::move(*refusal));
    pending->second = std::move(trial);
    return {};
  } catch (const std::exception&) {
    return refused(refusal_for_exception(live));
  }
}

Refusal Host::refusal_for_exception(const LiveGame& live) {
  try {
    throw;
  } catch (const BadInput& error) {
    return refusal_for("invalid", error);
  } catch (const db::StorageError& error) {
    return not_saved(error.what());
  } catch (const std::exception& error) {
    environment_.warn("A fault in game " + live.info().id + ": " + error.what());
    return {"internal", "Heraldo met a fault of its own, and changed nothing. Call the referee."};
  }
}

JobResult Host::deliver_unsaved(const Job& job, const std::string& cause) {
  std::map<LiveGame*, PendingChanges> changes;
  JobResult result = attempt(job, changes);
  if (!result.is_saved()) return result;
  job.live->adopt_unsaved(changes.begin()->second);
  return {JobResult::Kind::not_saved,
          {"not_saved",
           "It was delivered, and will be saved when it can be: " + cause + ".",
           {{"delivered", true}}}};
}

void Host::run_batch(const std::vector<Job>& jobs) {
  std::map<LiveGame*, PendingChanges> changes;
  std::vector<JobResult> results;
  results.reserve(jobs.size());
  for (const Job& job : jobs) results.push_back(attempt(job, changes));
  std::erase_if(changes, [](const auto& each) { return !each.first->is_changed_by(each.second); });

  bool is_saved = false;
  try {
    if (!changes.empty()) {
      commit([&] {
        for (const auto& [live, pending] : changes) live->save(pending);
      });
    }
    is_saved = true;
  } catch (const db::StorageError& error) {
    // A refusal goes too: it may rest on a command that has now not happened.
    for (std::size_t index = 0; index < jobs.size(); ++index) {
      const Job& job = jobs[index];
      if (!changes.contains(job.live.get())) continue;
      results[index] = job.urgent ? deliver_unsaved(job, error.what()) : refused(not_saved(error.what()));
    }
  }

  for (const auto& [live, pending] : changes) {
    if (is_saved) live->adopt(pending);
    expect_timer(*live, awake_.now());
  }
  for (std::size_t index = 0; index < jobs.size(); ++index) answer(jobs[index], results[index]);
  for (const auto& each : changes) contain_fault(*each.first, [&] { each.first->publish(); });
}

void Host::answer(const Job& job, const JobResult& result) {
  if (job.done) contain_fault(*job.live, [&] { job.done(result); });
}

// What is saved stands, and a fault in telling of it must not stop the other games.
void Host::contain_fault(const LiveGame& live, const std::function<void()>& telling) {
  try {
    telling();
  } catch (const std::exception& error) {
    environment_.warn("A fault in showing game " + live.info().id + ": " + error.what());
  }
}

// Beginning to change a game is what fires its timers, or pauses it after an interruption.
void Host::catch_up(const std::function<bool(const LiveGame&)>& is_behind) {
  const auto retry_later_if_failed = [this](const JobResult& result) {
    if (!result.is_saved()) retry_timers_at_ = awake_.now() + 1s;
  };
  std::vector<Job> jobs;
  for (const auto& [id, live] : games_.all()) {
    if (!live->is_journal_closed() && is_behind(*live)) {
      jobs.push_back({live, [](PendingChanges& /*pending*/) { return std::nullopt; }, retry_later_if_failed});
    }
  }
  if (!jobs.empty()) run_batch(jobs);
}

Uptime Host::pump() {
  const Uptime now = awake_.now();
  if (awake_.has_slept()) {
    for (const auto& [id, live] : games_.all()) live->interrupt();
    next_poll_ = retry_timers_at_ = now;
  }
  // First, so that the answers below are sent before the next slice.
  carry_on_long_writes(now);
  if (now >= next_poll_) poll_games(now);
  run_queue();
  if (now >= next_second_) every_second(now);
  return std::max(std::min(next_poll_, next_second_) - awake_.now(), 0ms);
}

void Host::run_queue() {
  std::vector<Job> batch;
  for (Job& job : std::exchange(queue_, {})) {
    const auto voiding = voids_.find(job.live.get());
    if (voiding != voids_.end() && voiding->second->holds_up(job)) {
      voiding->second->keep_waiting(std::move(job));
    } else if (job.voiding) {
      // It reads the journal, so everything before it must be on disk.
      run_batch(std::exchange(batch, {}));
      if (const auto result = start_void(job, *job.voiding)) answer(job, *result);
    } else {
      batch.push_back(std::move(job));
      if (batch.size() == largest_batch) run_batch(std::exchange(batch, {}));
    }
  }
  run_batch(batch);
}

void Host::poll_games(Uptime now) {
  if (now >= retry_timers_at_) {
    catch_up([&](const LiveGame& live) {
      return awaits_the_disk(live) || live.until_due(now).value_or(1ms) <= 0ms;
    });
  }
  next_poll_ = now + AwakeClock::heartbeat;
  for (const auto& [id, live] : games_.all()) expect_timer(*live, now);
  send_heartbeats(now);
}

void Host::expect_timer(const LiveGame& live, Uptime now) {
  if (const auto wait = live.until_due(now)) {
    next_poll_ = std::min(next_poll_, std::max(now + *wait, retry_timers_at_));
  }
}

void Host::send_heartbeats(Uptime now) {
  const Uptime before = std::exchange(last_poll_, now);
  for (const auto& [id, live] : games_.all()) {
    // The games take turns, so that a full server does not write to every socket at once.
    const Uptime turn = live->info().row * AwakeClock::heartbeat;
    if ((now + turn) / 1s != (before + turn) / 1s) live->subscribers().send_heartbeats(live->now());
  }
}

void Host::every_second(Uptime now) {
  next_second_ = now + 1s;
  ++seconds_;
  save_clocks_and_refusals(!healthy_ || seconds_ % seconds_between_disk_checks == 0);
  for (const auto& [id, live] : games_.all()) {
    for (const std::string& fault : live->subscribers().take_new_faults()) {
      environment_.warn(std::string("A fault in a view of game ").append(id).append(": ").append(fault));
    }
  }
  if (seconds_ % seconds_between_tidying == 0) games_.close_idle();
}

void Host::save_clocks_and_refusals(bool even_if_none) {
  const auto& games = games_.all();
  const auto unsaved = [](const auto& each) { return each.second->has_unsaved_clock_or_refusals(); };
  if (!even_if_none && std::ranges::none_of(games, unsaved)) return;
  try {
    commit([&] {
      if (even_if_none) store_.put(db::no_game, {"server", "last_seen", std::to_string(date())});
      for (const auto& [id, live] : games) live->save_clock_and_refusals();
    });
    for (const auto& [id, live] : games) live->note_refusals_saved();
  } catch (const db::StorageError&) {
    // `commit` has raised the alarm, and it is tried again in a second.
  }
}

void Host::shut_down() {
  pump();
  give_up_long_work();
  save_clocks_and_refusals(false);
  for (const auto& [id, live] : games_.all()) live->interrupt();
  catch_up(awaits_the_disk);
  for (const auto& [id, live] : games_.all()) {
    live->subscribers().disconnect_all(DisconnectReason::server_stopping);
  }
}

}  // namespace heraldo::host
