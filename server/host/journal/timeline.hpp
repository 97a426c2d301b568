#pragma once

#include <functional>
#include <unordered_map>
#include <unordered_set>

#include "host/journal/command_history.hpp"
#include "host/journal/marshal_acts.hpp"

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

  // Takes in an entry that was just saved, with the hash of its line and the game after it. That may be null
  // if another entry follows at once.
  void extend(const Entry& entry, std::string hash, std::shared_ptr<const Game> game);

  const std::shared_ptr<const Game>& game() const { return game_; }
  EntryNumber last() const { return last_; }
  const std::string& head() const { return head_; }
  // The time of the last entry in force.
  GameTime time() const { return in_force_.empty() ? GameTime() : in_force_.back().time; }
  const std::vector<EntryInForce>& in_force() const { return in_force_; }
  bool is_in_force(EntryNumber number) const;
  const CommandHistory& history() const { return history_; }
  const MarshalActs& marshal_acts() const { return marshal_acts_; }
  // Whether the sender has used this id in the journal, voided or not.
  bool has_accepted(const std::string& by, const std::string& id) const;
  // 0 for a ref that is not this game's.
  EntryNumber origin_of(const Ref& ref) const;

  const std::string& seed_hash() const { return seed_hash_; }
  // Empty until the present seed is revealed.
  const std::string& revealed_seed() const { return revealed_seed_; }
  // Where the present seed was committed to.
  EntryNumber seed_entry() const { return seed_entry_; }

  // The game as it was after the last entry in force up to that one.
  std::unique_ptr<Game> game_after(EntryNumber number) const;
  // Both read the journal again.
  Entry at(EntryNumber number) const;
  void read(EntryNumber first, EntryNumber last, const std::function<void(Entry)>& visit) const;

 private:
  // The game after so many entries in force, kept so that a void need not fold from the start.
  struct Checkpoint {
    std::size_t in_force = 0;
    std::shared_ptr<const Game> game;
  };

  void load();
  void load_line(const std::string& line, std::unique_ptr<Game>& game);
  void index(const Entry& entry, std::string hash);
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
  std::unordered_map<Ref, EntryNumber> origins_;
  std::unordered_map<std::string, std::unordered_set<std::string>> accepted_;
  std::string seed_hash_;
  std::string revealed_seed_;
  EntryNumber seed_entry_ = 0;
};

}  // namespace heraldo::host
