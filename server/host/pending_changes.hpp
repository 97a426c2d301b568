#pragma once

#include "host/clock.hpp"
#include "host/journal/stepper.hpp"
#include "host/journal/timeline.hpp"
#include "host/records/private_records.hpp"

namespace heraldo::host {

// For what could not reach the disk. The sender may try again.
inline Refusal not_saved(const std::string& cause) {
  return {"not_saved", "It could not be saved, so it did not happen: " + cause + "."};
}

// Changes to one game that are not on disk yet. Nobody sees them until they are; if the commit fails, the
// changes are thrown away and there is nothing to undo. A copy is cheap, and is a point to go back to.
class PendingChanges {
 public:
  struct PendingEntry {
    Entry entry;
    std::string line;
    std::shared_ptr<const Game> game;  // after it
    Tail tail;                         // that follows a void
    std::string hash;                  // of the last of those lines
  };

  // The id of a command that left no entry.
  struct Receipt {
    std::string by;
    std::string id;

    auto operator<=>(const Receipt&) const = default;
  };

  struct NewLogin {
    std::string hash;
    SeatId seat;
  };

  PendingChanges(const Timeline& timeline, std::shared_ptr<const PrivateRecords> records,
                 std::shared_ptr<const GameDice> dice, Date date);

  // The same changes on a copy of the timeline, for another thread.
  PendingChanges reading_from(JournalReader journal) const;

  const Timeline& timeline() const { return *timeline_; }
  const Game& game() const { return *stepper_.game(); }
  const PrivateRecords& records() const { return *records_; }
  const GameDice& dice() const { return *dice_; }
  GameTime now() const { return stepper_.now(); }
  Date date() const { return date_; }
  EntryNumber next_number() const;

  // Fires the timers due by then, each an entry dated at its deadline.
  void pass_time(GameTime until);
  // Decides the command that begins a game.
  std::optional<Refusal> create(const std::string& by, const Ruleset& ruleset, const Json& rules);
  // Decides any other, and returns its entry.
  Outcome<const CommandEntry*> command(SentCommand sent);
  std::optional<Refusal> pause_if_running(const std::string& by);
  // Logs what is not the rules' business.
  void log(Entry::Body body);
  // Logs a void, with the game that it keeps and the play as it now goes, and carries on from `end`.
  void log_void(VoidEntry voiding, std::shared_ptr<const Game> kept_game, Tail tail, Stepper end);
  void commit_to_seed(GameDice dice);
  // For when players may have seen the seed, and could foresee its dice. Those already logged keep their
  // faces, for which the whole journal is read.
  GameDice dice_of_a_new_seed() const;
  void change_seed(GameDice dice);

  // While a void has the end of the journal: only the records can change, as of that time. The pause of an
  // emergency is left to whoever logs next.
  void close_journal(GameTime now);
  // The lines so far, for one who writes them ahead of the commit that `save_changes` is in.
  std::vector<std::string_view> take_lines();
  // The records may have changed while that was done. The seed stays that of these changes.
  void take_records(std::shared_ptr<const PrivateRecords> records);

  // Valid until this is copied or edited again.
  PrivateRecords& edit_records();
  void add_receipt(Receipt receipt) { receipts_.push_back(std::move(receipt)); }
  void add_login(NewLogin login) { logins_.push_back(std::move(login)); }
  void stop_login(std::string hash);
  void stop_logins_of(const SeatId& seat);
  bool has_accepted(const Receipt& receipt) const;

  const std::vector<std::shared_ptr<const PendingEntry>>& entries() const { return entries_; }
  std::span<const std::shared_ptr<const PendingEntry>> unwritten_entries() const {
    return std::span(entries_).subspan(entries_taken_);
  }
  const std::vector<Receipt>& receipts() const { return receipts_; }
  const std::vector<NewLogin>& logins() const { return logins_; }
  const std::vector<std::string>& stopped_logins() const { return stopped_logins_; }
  const std::vector<SeatId>& signed_out() const { return signed_out_; }
  const std::shared_ptr<const PrivateRecords>& shared_records() const { return records_; }
  const std::shared_ptr<const GameDice>& shared_dice() const { return dice_; }
  bool has_jumped() const { return jumped_; }

 private:
  Outcome<const CommandEntry*> decide(CommandEntry entry);
  const Entry& append(Entry entry, std::shared_ptr<const Game> game, Tail tail = {});
  EntryNumber origin_of(const Ref& ref) const;
  void reveal_if_ended();

  const Timeline* timeline_;
  std::shared_ptr<const Timeline> own_timeline_;  // in a copy for another thread
  Stepper stepper_;
  std::shared_ptr<const PrivateRecords> records_;
  std::shared_ptr<const GameDice> dice_;
  Date date_;
  std::vector<std::shared_ptr<const PendingEntry>> entries_;
  std::size_t entries_taken_ = 0;
  std::vector<Receipt> receipts_;
  std::vector<NewLogin> logins_;
  std::vector<std::string> stopped_logins_;
  std::vector<SeatId> signed_out_;
  bool revealed_;
  bool jumped_ = false;
  bool journal_is_closed_ = false;
};

}  // namespace heraldo::host
