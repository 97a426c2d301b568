#pragma once

#include "host/journal/progress.hpp"
#include "host/pending_changes.hpp"
#include "host/views/subscribers.hpp"

namespace heraldo::host {

// A refused command, for the referee to see.
struct RefusedCommand {
  std::string by;
  std::optional<SeatId> hero;
  std::string do_;  // the verb
  std::string code;
  std::string message;
  GameTime at_ms{};
  std::string id;  // neither stored nor shown
};
HERALDO_STRUCT(RefusedCommand, by, hero, do_, code, message, at_ms)

// A phone's signs of life, which last as long as the server does.
struct Contact {
  Date last = 0;
  int sockets = 0;
  // What its pages have said of themselves. Programs say nothing.
  std::optional<bool> put_away;
  std::string page_on_screen;
  std::string stop_seen;  // the id of that emergency
};

// The slow part of loading a game, which any thread can do.
struct LoadedJournal {
  Timeline timeline;
  GameDice dice;  // with no seed yet
};

// Throws BadInput or StorageError if the journal is damaged.
LoadedJournal load_journal(const Ruleset& ruleset, JournalReader journal);
JournalReader journal_in(db::Store& store, db::GameRow game);

// One game in memory, with its clock and its subscribers. It is exactly as it is on disk, but for what was
// too urgent to wait for a failed one.
class LiveGame {
 public:
  // Throws BadInput or StorageError if the game is damaged. One that was running comes back interrupted.
  LiveGame(db::Store& store, db::GameInfo info, const Ruleset& ruleset, const LoadedJournal& journal,
           AwakeClock& awake, std::shared_ptr<const Marshals> marshals);
  LiveGame(const LiveGame&) = delete;
  LiveGame& operator=(const LiveGame&) = delete;

  const db::GameInfo& info() const { return info_; }
  const Ruleset& ruleset() const { return ruleset_; }
  const Timeline& timeline() const { return timeline_; }
  const Game& game() const { return *timeline_.game(); }
  const PrivateRecords& records() const { return *records_; }
  Snapshot snapshot() const;
  GameTime now() const { return clock_.read(awake_.now()); }
  bool is_running() const { return clock_.is_running(); }
  bool is_imported() const { return records_->general.seed.empty(); }
  const RelatedGames& related() const { return related_; }
  const Marshals& marshals() const { return *marshals_; }
  // By the laptop's clock, which a pause does not stop. None if the marshal has not acted since the start.
  std::optional<Uptime> time_since_act_of(const std::string& marshal) const;
  // Why it takes no play, if it takes none.
  std::optional<Refusal> why_closed() const;

  // The time until its earliest timer, which may be negative.
  std::optional<GameTime> until_due(Uptime awake) const;
  // Stops the clock of a running game. The next `begin` pauses it there.
  void interrupt() { clock_.stop_at(now()); }
  // The same, just short of its earliest timer.
  void interrupt_before_timer();
  bool is_interrupted() const {
    return !is_imported() && !clock_.is_running() && game().phase() == Phase::running;
  }

  // While a void is being chained and written, the game takes no other entries. That time is given back.
  bool is_journal_closed() const { return journal_closed_; }
  void set_journal_closed(bool closed) { journal_closed_ = closed; }
  // For a void or a preview. It is shown for as long as the caller keeps it, and the oldest first.
  std::shared_ptr<Progress> show_progress();
  std::optional<int> percent_done() const;

  // Changes that have caught up with the clock.
  PendingChanges begin(Date date) const;
  // All that can be saved while the journal is closed.
  PendingChanges begin_on_the_records(Date date) const;
  // For changes that were begun before the journal was closed.
  void bring_up_to_date(PendingChanges& pending) const;
  bool has_receipt(const PendingChanges::Receipt& receipt) const { return receipts_.contains(receipt); }
  bool has_unsaved_receipt(const PendingChanges::Receipt& receipt) const {
    return unsaved_receipts_.contains(receipt);
  }
  bool has_unsaved_records() const { return records_ != saved_records_; }
  bool is_changed_by(const PendingChanges& pending) const;
  // Inside a commit.
  void save(const PendingChanges& pending) const;
  // After that commit. The subscribers are told by `publish`, so that acks can go first.
  void adopt(const PendingChanges& pending);
  // After a commit that failed: takes the records alone, which the next commit saves. An emergency stops
  // the clock.
  void adopt_unsaved(const PendingChanges& pending);
  void publish();

  // The clock and the refusals are saved every second, not at once.
  bool has_unsaved_clock_or_refusals() const { return is_running() || refusals_unsaved_; }
  void save_clock_and_refusals() const;
  void note_refusals_saved() { refusals_unsaved_ = false; }

  void note_refused(RefusedCommand refused);
  const std::vector<RefusedCommand>& refused_commands() const { return refused_commands_; }
  std::map<SeatId, Contact>& contacts() { return contacts_; }
  Subscribers& subscribers() { return subscribers_; }
  void set_join_code(std::string code) { info_.join_code = std::move(code); }
  void set_marshals(std::shared_ptr<const Marshals> marshals) { marshals_ = std::move(marshals); }
  void reload_related() { related_ = related_games_of(store_, info_.row); }

 private:
  void pause_if_stopped(PendingChanges& pending) const;
  void note_deadline();

  db::Store& store_;
  db::GameInfo info_;
  const Ruleset& ruleset_;
  AwakeClock& awake_;
  Timeline timeline_;
  std::shared_ptr<const PrivateRecords> records_;
  std::shared_ptr<const PrivateRecords> saved_records_;
  std::shared_ptr<const GameDice> dice_;
  RelatedGames related_;
  std::shared_ptr<const Marshals> marshals_;
  std::map<std::string, Uptime> acted_at_;  // by marshal
  std::set<PendingChanges::Receipt> receipts_;
  std::set<PendingChanges::Receipt> unsaved_receipts_;
  GameClock clock_;
  std::optional<GameTime> deadline_;
  bool journal_closed_ = false;
  std::vector<std::weak_ptr<const Progress>> progress_;
  Subscribers subscribers_;
  std::optional<Snapshot> published_;    // none after a `publish` that failed halfway
  bool jumped_since_published_ = false;  // by a void, with which any part may have come or gone
  std::vector<RefusedCommand> refused_commands_;
  bool refusals_unsaved_ = false;
  std::map<SeatId, Contact> contacts_;
};

// Writes the entries, records, logins and receipts, inside a commit.
void save_changes(db::Store& store, db::GameRow game, const PendingChanges& pending,
                  const PrivateRecords& saved_records);

}  // namespace heraldo::host
