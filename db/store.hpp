#pragma once

#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "db/entry_count_file.hpp"
#include "db/recent_commits.hpp"

namespace heraldo::db {

// The row of a game. Records of the server itself stand under `no_game`.
using GameRow = std::int64_t;
inline constexpr GameRow no_game = 0;

struct GameInfo {
  GameRow row = no_game;
  std::string id;
  std::string join_code;
  std::string name;
  std::string ruleset;
  std::int64_t created = 0;
  bool ended = false;
  std::int64_t clock_ms = 0;
};

// Whatever is kept outside a game's journal, such as names and codes. The body is opaque here.
struct Record {
  std::string kind;
  std::string key;
  std::string body;
};

struct Login {
  GameRow game = no_game;
  std::string seat;
};

// These two also read a database that no store has open.
std::optional<std::int64_t> server_number(Connection& connection, std::string_view kind,
                                          std::string_view key);
// Those of an unfinished long write do not count. It is 0 for a game with none.
std::int64_t last_entry_of(Connection& connection, GameRow game);

// Everything that Heraldo keeps, in one SQLite file. Every failure is a StorageError.
class Store {
 public:
  // Makes the file or migrates it. One that is damaged, foreign or newer is left untouched. A backup is noted
  // as a loss of data (db/data_loss.hpp).
  explicit Store(const std::filesystem::path& file);

  // For the server, which has the file to itself. Notes a loss of data if entries have gone since it last
  // ran.
  void keep_entry_counts();

  // Adds each later commit to them, until they overflow.
  void keep_commits_in(std::shared_ptr<RecentCommits> commits) { recent_commits_ = std::move(commits); }

  // Whatever `writes` writes is on disk when this returns, or none of it is.
  void commit(const std::function<void()>& writes);

  // In a new row, unless it has a reserved one.
  GameRow add_game(const GameInfo& info);
  // For a game whose entries are written before it is added.
  GameRow reserve_game_row();
  void set_progress(GameRow game, std::int64_t clock_ms, bool ended);
  void set_join_code(GameRow game, std::string_view code);
  // Most of a long journal is left to `erase_some_abandoned`, and no longer counts.
  void erase_game(GameRow game);
  void append(GameRow game, std::int64_t number, std::string_view line);
  void put(GameRow game, const Record& record);
  void erase(GameRow game, std::string_view kind, std::string_view key);
  void copy_records(GameRow from, GameRow to, std::string_view kind);
  void add_login(std::string_view hash, const Login& login);
  void erase_login(std::string_view hash);
  void erase_logins(const Login& of);
  void move_logins(GameRow from, GameRow to);
  // Fails unless the disk has room for a good many more entries.
  void demand_room();

  // Entries too many for one commit are written in several, and no reader sees any until the last. Meanwhile
  // nothing else may be appended to that game.
  void begin_long_write(GameRow game, std::int64_t first_number);
  void append_unfinished(GameRow game, std::int64_t number, std::string_view line);
  void finish_long_write(GameRow game);
  // The second is for the writes that a crash cut short. Neither writes anything.
  void abandon_long_write(GameRow game) { abandoned_.insert(game); }
  void abandon_all_long_writes();
  // What they left is erased a little at a time, or all at once if its game needs the numbers sooner.
  bool has_abandoned_entries() const { return !abandoned_.empty(); }
  void erase_some_abandoned();

  std::vector<GameInfo> games();
  std::int64_t count_games();
  std::int64_t count_open_games();
  std::optional<GameInfo> game_by_id(std::string_view id);
  std::optional<GameInfo> game_by_code(std::string_view join_code);
  std::optional<GameInfo> game_by_row(GameRow row);
  std::int64_t last_entry(GameRow game) { return last_entry_of(connection_, game); }
  // In order, from `first` to `last`. `visit` must not read entries itself.
  void read_entries(GameRow game, std::int64_t first, std::int64_t last,
                    const std::function<void(std::string_view line)>& visit);
  std::vector<Record> records(GameRow game, std::string_view kind);
  std::optional<std::string> record(GameRow game, std::string_view kind, std::string_view key);
  std::optional<Login> login(std::string_view hash);

  // Leaves no trace of what was erased in the write-ahead log. Not inside a commit. While a backup is being
  // made or the disk is full, and after a crash, that is left to `finish_scrub`. Neither waits or throws.
  void scrub();
  void finish_scrub();

  Connection& connection() { return connection_; }
  const std::filesystem::path& file() const { return file_; }

 private:
  void end_long_write(GameRow game);
  void erase_abandoned(GameRow game, std::int64_t most_entries);

  std::filesystem::path file_;
  bool owes_scrub_;
  Connection connection_;
  std::optional<EntryCountFile> count_file_;
  std::shared_ptr<RecentCommits> recent_commits_;
  EntryCounts appended_;  // in the present commit
  std::set<GameRow> abandoned_;
};

// A game's entries as they stand at one moment, for any thread to read. It is made on the store's own thread.
class JournalFile {
 public:
  JournalFile(Store& store, GameRow game) : file_(store.file()), game_(game), last_(store.last_entry(game)) {}

  std::int64_t last() const { return last_; }
  // Each call has a connection of its own, since one left open would keep the file from being replaced. So
  // ask for many entries at once. Of a game that has been deleted since, it finds the first entries at most.
  void read(std::int64_t first, std::int64_t last,
            const std::function<void(std::string_view line)>& visit) const;

 private:
  std::filesystem::path file_;
  GameRow game_;
  std::int64_t last_;
};

}  // namespace heraldo::db
