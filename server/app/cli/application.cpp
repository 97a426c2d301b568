#include "app/cli/application.hpp"

#include "app/rulesets.hpp"
#include "app/services/data_folder.hpp"
#include "app/services/logging.hpp"
#include "app/services/server_bots.hpp"
#include "db/data_loss.hpp"
#include "host/games/lifecycle.hpp"

namespace heraldo::app {
namespace {

host::JournalReader journal_file_of(db::Store& store, db::GameRow game) {
  return std::bind_front(&db::JournalFile::read, db::JournalFile(store, game));
}

void tell_of_data_loss(db::Store& store) {
  const auto loss = db::read_data_loss(store.connection());
  if (!loss) return;
  if (loss->restored) {
    log_warning(
        "This data was restored from a backup: later play is lost, and logins stopped since work again.");
  }
  if (loss->missing_entries > 0) {
    log_warning(missing_entries_text(loss->missing_entries) +
                ". Check the games on the desk before resuming.");
  }
}

}  // namespace

Application::Application(const ServeOptions& options, const std::filesystem::path& folder, net::Loop& loop,
                         Process& process)
    : loop_(loop),
      store_(open_database(folder)),
      host_(*store_, rulesets(),
            {.uptime = uptime,
             .date = wall_clock,
             .warn = log_warning,
             .wake = [this] { loop_.when_idle([this] { pump(); }); },
             .work = std::bind_front(&net::Loop::work, &loop),
             .journal_for_a_worker = [this](db::GameRow game) { return journal_file_of(*store_, game); }}),
      clock_reader_([this] {
        host_.awake_clock().now();
        return host::AwakeClock::heartbeat;
      }),
      access_keys_(host_, environment_variable("HERALDO_REFEREE_KEY")),
      pages_(options.pages),
      addresses_(host_, options.bind, process.port(), options.public_url),
      backups_(loop_, host_, folder),
      spares_(loop_, host_, access_keys_, folder, process.port()),
      services_{loop_, process, host_, access_keys_, addresses_, pages_, backups_, spares_, folder},
      handler_(services_) {
  host::recover_from_data_loss(host_);
  tell_of_data_loss(*store_);
  pump();
  start_server_bots(services_);
  each_second();
}

void Application::pump() {
  const host::Uptime rest = host_.pump();
  // Setting the alarm costs a system call, so one that rings soon enough is left alone.
  const host::Uptime wanted = uptime() + rest;
  if (alarm_ && *alarm_ <= wanted) return;
  alarm_ = wanted;
  loop_.set_alarm(rest, [this] {
    alarm_.reset();
    pump();
  });
}

void Application::each_second() {
  keep_machine_awake();
  store_->finish_scrub();
  spares_.each_second();
  loop_.after(std::chrono::seconds(1), [this] { each_second(); });
}

// A game that was left paused, with nobody looking, is no reason to keep a laptop up.
void Application::keep_machine_awake() {
  const bool playing = std::ranges::any_of(host_.games().all(), [](const auto& each) {
    host::LiveGame& live = *each.second;
    return live.is_running() || (live.game().phase() != Phase::ended && !live.subscribers().empty());
  });
  const bool needed = playing || spares_.is_spare();
  if (!needed) sleep_inhibitor_.reset();
  if (needed && !sleep_inhibitor_) sleep_inhibitor_.emplace();
  if (sleep_inhibitor_ && !sleep_inhibitor_->holds() && !std::exchange(warned_of_sleep_, true)) {
    log_warning("This system cannot be kept from sleeping: turn sleep off in its settings for the game.");
  }
}

}  // namespace heraldo::app
