#pragma once

#include <functional>
#include <span>

#include "host/journal/command_history.hpp"
#include "host/journal/command_ids.hpp"
#include "host/journal/marshal_acts.hpp"
#include "host/journal/tail.hpp"

namespace heraldo::host {

// Reads a journal's lines, from the first number to the last.
using JournalReader =
    std::function<void(EntryNumber first, EntryNumber last, const std::function<void(std::string_view)>&)>;

// What is kept in memory of a journal: which entries are in force, and the game that they give.
class Timeline {
 public:
  struct EntryInForce {
    EntryNumber number = 0;
    EntryNumber origin = 0;
    GameTime time{};
    bool is_command = false;
  };

  // Folds the journal's events, and never asks the rules. Throws BadInput, naming a damaged entry.
  Timeline(const Ruleset& ruleset, JournalReader journal);

  // A copy that reads from elsewhere, as one for another thread must. Only one of the two may be extended.
  Timeline reading_from(JournalReader journal) const;

  // Takes in an entry that was just saved, with the game after it and the tail that follows a void. `hash` is
  // that of the last line.
  void extend(const Entry& entry, std::string hash, std::shared_ptr<const Game> game, const Tail& tail = {});

  const std::shared_ptr<const Game>& game() const { return game_; }
  EntryNumber last() const { return last_; }
  const std::string& head() const { return head_; }
  // The time of the last entry in force.
  GameTime time() const { return in_force_.empty() ? GameTime() : in_force_.back().time; }
  const std::vector<EntryInForce>& in_force() const { return in_force_; }
  std::span<const EntryInForce> in_force_after(EntryNumber number) const;
  bool is_in_force(EntryNumber number) const;
  // Whether the command of that origin is in force, as first logged or decided again.
  bool stands(EntryNumber origin) const;
  const CommandHistory& history() const { return history_; }
  const MarshalActs& marshal_acts() const { return marshal_acts_; }
  // Whether the sender has used this id in the journal, voided or not.
  bool has_accepted(const std::string& by, const std::string& id) const { return ids_->has_accepted(by, id); }
  // 0 for a ref that is not this game's.
  EntryNumber origin_of(const Ref& ref) const { return ids_->origin_of(ref); }

  const std::string& seed_hash() const { return seed_hash_; }
  // Empty until the present seed is revealed.
  const std::string& revealed_seed() const { return revealed_seed_; }
  // Where the present seed was committed to.
  EntryNumber seed_entry() const { return seed_entry_; }

  // The game as it was after the last entry in force up to that one.
  std::unique_ptr<Game> game_after(EntryNumber number) const;
  // These read the journal again. The last takes its numbers in rising order.
  Entry at(EntryNumber number) const;
  void read(EntryNumber first, EntryNumber last, const std::function<void(Entry)>& visit) const;
  void read_each(std::span<const EntryNumber> numbers, const std::function<void(Entry)>& visit) const;

 private:
  // The game after so many entries in force, kept so that a void need not fold from the start.
  struct Checkpoint {
    std::size_t in_force = 0;
    std::shared_ptr<const Game> game;
  };

  void load();
  void load_line(const std::string& line, std::unique_ptr<Game>& game);
  void index(const Entry& entry, std::string hash);
  void take_game(std::shared_ptr<const Game> game);
  std::size_t count_in_force_until(EntryNumber number) const;
  bool is_due_a_checkpoint() const;

  JournalReader journal_;
  std::shared_ptr<const Game> game_;
  EntryNumber last_ = 0;
  std::string head_ = chain_start;
  std::vector<EntryInForce> in_force_;
  std::vector<Checkpoint> checkpoints_;
  CommandHistory history_;
  MarshalActs marshal_acts_;
  std::shared_ptr<CommandIds> ids_ = std::make_shared<CommandIds>();
  std::string seed_hash_;
  std::string revealed_seed_;
  EntryNumber seed_entry_ = 0;
};

}  // namespace heraldo::host
