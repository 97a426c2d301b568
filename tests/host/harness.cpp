#include "tests/host/harness.hpp"

#include <limits>
#include <span>

#include <boost/algorithm/string/replace.hpp>
#include <sodium.h>

#include "core/bad_input.hpp"
#include "db/data_loss.hpp"
#include "host/commands/dispatch.hpp"
#include "host/games/lifecycle.hpp"

namespace heraldo::host {
namespace {

// Short enough that the host does not take the gap for a suspension.
constexpr Uptime longest_stride{1000};

Random& sodium_chance() {
  static Random random(0);
  return random;
}

std::uint32_t seeded_word() {
  return static_cast<std::uint32_t>(sodium_chance().below(std::uint64_t{1} << 32U));
}

void seeded_bytes(void* bytes, std::size_t size) {
  for (unsigned char& byte : std::span(static_cast<unsigned char*>(bytes), size)) {
    byte = static_cast<unsigned char>(seeded_word());
  }
}

void seed_sodium(std::uint64_t seed) {
  static randombytes_implementation seeded{
      .implementation_name = [] { return "seeded"; }, .random = seeded_word, .buf = seeded_bytes};
  // Starting the library draws some bytes, which must not be the seed's.
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
  randombytes_set_implementation(&seeded);
  sodium_chance() = Random(seed);
}

// Runs the script with each table's name for `@`.
void for_each_game(db::Store& store, const std::string& script) {
  for (const char* live : {"games", "entries", "records", "logins"}) {
    store.connection().run_script(boost::replace_all_copy(script, "@", live));
  }
}

}  // namespace

Harness::Harness(const Ruleset& ruleset, const Json& rules, std::uint64_t seed) : ruleset_(ruleset) {
  seed_sodium(seed);
  start_host();
  const auto info = create_game(host(), "Rehearsal", ruleset, rules);
  if (!info) throw BadInput(info.refusal().message);
  live_ = host().open(info->id);
}

void Harness::start_host() {
  host_.emplace(
      store_, std::vector{&ruleset_},
      Environment{
          .uptime = [this] { return uptime_; },
          .date = [this] { return date_; },
          .warn = [this](const std::string& text) { warnings_.push_back(text); },
          .wake = [this] { is_awake_ = true; },
          .work = [this](const std::string& /*queue*/, auto task) { tasks_.push_back(std::move(task)); },
          .journal_for_a_worker = [this](db::GameRow game) { return journal_in(store_, game); }});
  host_->games().set_marshals({{marta, "Marta", "city:west"}, {mario, "Mario", std::nullopt}});
}

Json Harness::view(const Viewer& viewer) const {
  return live_->snapshot().view(viewer, live_->now());
}

std::vector<std::string> Harness::journal(EntryNumber first) {
  std::vector<std::string> lines;
  store_.read_entries(live_->info().row, first, std::numeric_limits<std::int32_t>::max(),
                      [&](std::string_view line) { lines.emplace_back(line); });
  return lines;
}

bool Harness::has_receipt_on_disk(const std::string& by, const std::string& id) {
  return store_.record(live_->info().row, "receipt", Json::array({by, id}).dump()).has_value();
}

void Harness::submit(const std::string& by, Json command, Done done) {
  host().submit(command_job(live_, by, protocol::read_command(std::move(command)), std::move(done)));
}

void Harness::pump() {
  do {
    work_once();
    pump_once();
  } while (is_busy());
}

void Harness::pump_once() {
  is_awake_ = false;
  host().pump();
}

void Harness::work_once() {
  if (tasks_.empty()) return;
  const auto task = std::move(tasks_.front());
  tasks_.pop_front();
  task()();
}

JobResult Harness::send(const std::string& by, Json command) {
  if (!command.contains("id")) command["id"] = "rig-" + std::to_string(++ids_given_);
  std::optional<JobResult> result;
  submit(by, std::move(command), [&](const JobResult& given) { result = given; });
  pump();
  return result.value();
}

Outcome<SeatId> Harness::join(const std::string& name) {
  const auto seat = arrive({.name = name});
  if (!seat) return seat.refusal();
  return seat->value();
}

Outcome<std::optional<SeatId>> Harness::arrive(const JoinRequest& request) {
  Outcome<std::optional<SeatId>> seat = std::optional<SeatId>();
  const auto take_seat = [&](PendingChanges& pending) -> std::optional<Refusal> {
    seat = host::join(pending, request);
    if (!seat) return seat.refusal();
    if (const auto& taken = *seat) issue_token(pending, *taken);
    return std::nullopt;
  };
  const auto note_failure = [&](const JobResult& result) {
    if (result.kind != JobResult::Kind::saved) seat = result.refusal;
  };
  host().submit({live_, take_seat, note_failure});
  pump();
  return seat;
}

std::shared_ptr<LiveGame> Harness::start_afresh() {
  const auto info = host::start_afresh(host(), *live_, std::string(the_referee));
  return info ? std::exchange(live_, host().open(info->id)) : nullptr;
}

void Harness::wait(Uptime length) {
  for (Uptime left = length; left > Uptime(); left -= longest_stride) sleep(std::min(left, longest_stride));
}

void Harness::sleep(Uptime length) {
  move_clocks(length);
  pump();
}

void Harness::move_clocks(Uptime length) {
  uptime_ += length;
  date_ += length.count();
}

void Harness::set_disk(Disk disk) {
  // SQLite raises a maximum that is too low to the present size.
  const std::string most_pages = disk == Disk::full ? "1" : "1000000";
  const std::string read_only = disk == Disk::read_only ? "ON" : "OFF";
  store_.connection().run_script("PRAGMA max_page_count = " + most_pages +
                                 "; PRAGMA query_only = " + read_only);
}

void Harness::restart_with(const std::string& game) {
  live_.reset();
  tasks_.clear();
  host_.reset();
  uptime_ = Uptime();
  start_host();
  recover_from_data_loss(host());
  host().load(game, [&] { live_ = host().open(game); });
  while (!tasks_.empty()) work_once();
}

void Harness::crash_and_restart() {
  restart_with(std::string(live_->info().id));
}

void Harness::back_up() {
  if (game_in_backup_.empty()) store_.connection().run_script("ATTACH ':memory:' AS backup");
  game_in_backup_ = live_->info().id;
  for_each_game(store_, "DROP TABLE IF EXISTS backup.@; CREATE TABLE backup.@ AS SELECT * FROM main.@");
}

void Harness::restore() {
  store_.commit([&] {
    for_each_game(store_, "DELETE FROM main.@; INSERT INTO main.@ SELECT * FROM backup.@");
    db::note_restore(store_.connection());
  });
  restart_with(game_in_backup_);
}

void Harness::stop_and_restart() {
  host().shut_down();
  crash_and_restart();
}

}  // namespace heraldo::host
