#pragma once

#include <deque>

#include "host/host.hpp"
#include "host/records/seating.hpp"

namespace heraldo::host {

// The marshals whom every harness has.
inline constexpr const char* marta = "marshal-marta";
inline constexpr const char* mario = "marshal-mario";

// One game on the real host and journal, with the clocks, the chance and the disk in the test's hands.
// The same seed gives the same ids, tokens and dice, so only one harness may be in use at a time.
class Harness {
 public:
  enum class Disk { sound, full, read_only };
  using Done = std::function<void(const JobResult&)>;

  // Throws BadInput if the house rules are refused.
  Harness(const Ruleset& ruleset, const Json& rules, std::uint64_t seed);

  const Ruleset& ruleset() const { return ruleset_; }
  Host& host() { return *host_; }
  LiveGame& live_game() const { return *live_; }
  Json view(const Viewer& viewer = Viewer::referee()) const;
  // What is on disk, from that entry on.
  std::vector<std::string> journal(EntryNumber first = 1);
  bool has_receipt_on_disk(const std::string& by, const std::string& id);
  const std::vector<std::string>& warnings() const { return warnings_; }

  // Nothing happens to a command until the next `pump`.
  void submit(const std::string& by, Json command, Done done);
  // Goes on until the host has nothing left to do, its workers' tasks included.
  void pump();
  // Or one step at a time: a turn of the game thread, or a worker's oldest task if there is one.
  void pump_once();
  void work_once();
  bool is_busy() const { return is_awake_ || !tasks_.empty(); }
  // Submits and pumps. A command with no id gets a fresh one.
  JobResult send(const std::string& by, Json command);
  Outcome<SeatId> join(const std::string& name);
  // None for one who has to wait.
  Outcome<std::optional<SeatId>> arrive(const JoinRequest& request);
  // From then on the harness's game is the new one. Returns the old one, or null if it was refused.
  std::shared_ptr<LiveGame> start_afresh();

  // Time passes with the server awake, or with the laptop asleep.
  void wait(Uptime length);
  void sleep(Uptime length);
  // The host is not pumped, and takes over a second for a sleep.
  void move_clocks(Uptime length);
  void set_date(Date date) { date_ = date; }
  // A full disk takes only what fits in the pages that the database already has.
  void set_disk(Disk disk);

  // Both lose the subscribers. A crash also loses whatever was submitted and not pumped.
  void crash_and_restart();
  void stop_and_restart();
  void back_up();
  // Starts again from the last backup, with the game that was the harness's then.
  void restore();

 private:
  void start_host();
  void restart_with(const std::string& game);

  const Ruleset& ruleset_;
  db::Store store_{":memory:"};
  Uptime uptime_{};
  Date date_ = 0;
  std::vector<std::string> warnings_;
  bool is_awake_ = false;
  std::deque<std::function<std::function<void()>()>> tasks_;
  std::optional<Host> host_;
  std::shared_ptr<LiveGame> live_;
  std::string game_in_backup_;
  int ids_given_ = 0;
};

}  // namespace heraldo::host
