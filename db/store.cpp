#include "db/store.hpp"

#include "db/data_loss.hpp"
#include "db/migrations.hpp"
#include "db/write_ahead_log.hpp"

namespace heraldo::db {
namespace {

std::string select_games(std::string_view condition) {
  return "SELECT row, id, join_code, name, ruleset, created, ended, clock_ms FROM games " +
         std::string(condition);
}

std::optional<GameInfo> next_game(Rows& rows) {
  if (!rows.next()) return std::nullopt;
  const auto text = [&](int column) { return std::string(rows.text(column)); };
  return GameInfo{rows.number(0),      text(1),       text(2), text(3), text(4), rows.number(5),
                  rows.number(6) != 0, rows.number(7)};
}

std::optional<GameInfo> only_game(Rows rows) {
  return next_game(rows);
}

void demand_soundness(Connection& connection, std::string_view check) {
  Rows rows = connection.query(check);
  if (!rows.next() || rows.text(0) == "ok") return;
  const std::string_view finding = rows.text(0);
  throw UnfitDatabase(Flaw::damaged,
                      "it is damaged (" + std::string(finding.substr(finding.rfind('\n') + 1)) + ")");
}

// Reading all of a large file would make every finished game slow the start, so there only what all games
// rest on is read. Damage elsewhere shows when its game is opened, and stops that game alone.
void look_for_damage(Connection& connection) {
  constexpr std::int64_t most_pages_read = 1000;
  if (connection.number("PRAGMA page_count") <= most_pages_read) {
    return demand_soundness(connection, "PRAGMA quick_check");
  }
  demand_soundness(connection, "PRAGMA quick_check(games)");
  for (const std::string table : {"entries", "records", "logins"}) {
    connection.run("SELECT * FROM " + table + " LIMIT 1");
  }
}

void read_lines(Connection& connection, GameRow game, std::int64_t first, std::int64_t last,
                const std::function<void(std::string_view)>& visit) {
  Rows rows =
      connection.query("SELECT line FROM entries WHERE game = ? AND number BETWEEN ? AND ? ORDER BY number",
                       game, first, last);
  while (rows.next()) visit(rows.text(0));
}

// A long write is marked by a record of the server, whose key is the game's row and body its first entry.
constexpr std::string_view long_write_kind = "long_write";
constexpr std::int64_t abandoned_entries_in_a_commit = 500;
constexpr std::int64_t entries_erased_with_a_game = 2000;

Connection open_or_make(const std::filesystem::path& file) {
  demand_matching_log(file);
  std::error_code unknown;
  if (!std::filesystem::exists(file, unknown) && !unknown) EntryCountFile::discard(file);
  return {file, Connection::Mode::create};
}

// Where a game's long write begins, or INT64_MAX if it has none.
std::int64_t first_unfinished_entry(Connection& connection, GameRow game) {
  return server_number(connection, long_write_kind, std::to_string(game)).value_or(INT64_MAX);
}

std::int64_t last_entry_before(Connection& connection, GameRow game, std::int64_t end) {
  return connection.number("SELECT max(number) FROM entries WHERE game = ? AND number < ?", game, end);
}

}  // namespace

std::optional<std::int64_t> server_number(Connection& connection, std::string_view kind,
                                          std::string_view key) {
  Rows rows = connection.query("SELECT body FROM records WHERE game = 0 AND kind = ? AND key = ?", kind, key);
  return rows.next() ? std::optional(rows.number(0)) : std::nullopt;
}

std::int64_t last_entry_of(Connection& connection, GameRow game) {
  return last_entry_before(connection, game, first_unfinished_entry(connection, game));
}

Store::Store(const std::filesystem::path& file)
    : file_(file), owes_scrub_(has_write_ahead_log(file)), connection_(open_or_make(file)) {
  if (check_format(connection_) > 0) look_for_damage(connection_);
  connection_.keep_log_on_close(false);
  // Noted now, since nothing will tell it from any other database once it has a write-ahead log.
  if (is_unopened_backup(connection_)) {
    EntryCountFile::discard(file);
    commit([&] { note_restore(connection_); });
  }

  connection_.run_script(R"sql(
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;   -- with NORMAL, a power cut could take back an acknowledged commit
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;  -- so that a commit never needs a free descriptor
  )sql");
  migrate(connection_);
}

void Store::keep_entry_counts() {
  // Most pages are read once here, and finding fresh memory for each would cost more than reading it.
  const std::int64_t usual_cache = connection_.number("PRAGMA cache_size");
  connection_.run_script("PRAGMA cache_size = 32");
  const std::int64_t missing = count_missing_entries(connection_, EntryCountFile::read(file_));
  connection_.run_script("PRAGMA cache_size = " + std::to_string(usual_cache));
  if (missing > 0) {
    commit([&] { note_missing_entries(connection_, missing); });
    EntryCountFile::discard(file_);
  }
  count_file_.emplace(file_);
}

void Store::commit(const std::function<void()>& writes) {
  appended_.clear();
  if (recent_commits_ && recent_commits_->has_overflowed()) recent_commits_.reset();
  Commit recorded;
  try {
    connection_.run("BEGIN IMMEDIATE");
    if (recent_commits_) {
      if (recent_commits_->saves_numbers)
        note_copy_position(connection_, {.commit = recent_commits_->last() + 1});
      connection_.record_in(&recorded);
    }
    writes();
    connection_.record_in(nullptr);
    connection_.run("COMMIT");
  } catch (...) {
    connection_.record_in(nullptr);
    connection_.roll_back();
    throw;
  }
  if (recent_commits_) recent_commits_->add(std::move(recorded));
  if (count_file_) count_file_->note(appended_);
}

// Two statements, since a spare repeats them, and may call no function.
GameRow Store::add_game(const GameInfo& info) {
  connection_.run("INSERT INTO games (id, join_code, name, ruleset, created) VALUES (?, ?, ?, ?, ?)", info.id,
                  info.join_code, info.name, info.ruleset, info.created);
  if (info.row == no_game) return connection_.number("SELECT last_insert_rowid()");
  connection_.run("UPDATE games SET row = ? WHERE id = ?", info.row, info.id);
  return info.row;
}

// A row is never given out twice.
GameRow Store::reserve_game_row() {
  const GameRow row = add_game({});
  erase_game(row);
  return row;
}

void Store::set_progress(GameRow game, std::int64_t clock_ms, bool ended) {
  connection_.run("UPDATE games SET clock_ms = ?, ended = ? WHERE row = ?", clock_ms, ended ? 1 : 0, game);
}

void Store::set_join_code(GameRow game, std::string_view code) {
  connection_.run("UPDATE games SET join_code = ? WHERE row = ?", code, game);
}

void Store::erase_game(GameRow game) {
  // All but the last entries of a long journal go as those of an abandoned write do.
  put(no_game, {std::string(long_write_kind), std::to_string(game), "1"});
  abandon_long_write(game);
  erase_abandoned(game, entries_erased_with_a_game);
  connection_.run("DELETE FROM records WHERE game = ?", game);
  connection_.run("DELETE FROM logins WHERE game = ?", game);
  connection_.run("DELETE FROM games WHERE row = ?", game);
}

void Store::append(GameRow game, std::int64_t number, std::string_view line) {
  if (abandoned_.contains(game)) erase_abandoned(game, INT32_MAX);
  append_unfinished(game, number, line);
  appended_[game] = number;
}

void Store::begin_long_write(GameRow game, std::int64_t first_number) {
  if (abandoned_.erase(game) > 0) erase_abandoned(game, INT32_MAX);
  put(no_game, {std::string(long_write_kind), std::to_string(game), std::to_string(first_number)});
  // A checkpoint holds up the commit that sets it off, so meanwhile they are kept small.
  connection_.run_script("PRAGMA wal_autocheckpoint = 250");
}

void Store::append_unfinished(GameRow game, std::int64_t number, std::string_view line) {
  connection_.run("INSERT INTO entries VALUES (?, ?, ?)", game, number, line);
}

void Store::finish_long_write(GameRow game) {
  end_long_write(game);
  appended_[game] = last_entry(game);
}

void Store::end_long_write(GameRow game) {
  erase(no_game, long_write_kind, std::to_string(game));
  connection_.run_script("PRAGMA wal_autocheckpoint = 1000");
}

void Store::abandon_all_long_writes() {
  for (const Record& mark : records(no_game, long_write_kind))
    abandon_long_write(std::atoll(mark.key.c_str()));
}

void Store::erase_some_abandoned() {
  const GameRow game = *abandoned_.begin();
  commit([&] { erase_abandoned(game, abandoned_entries_in_a_commit); });
  if (first_unfinished_entry(connection_, game) != INT64_MAX) return;
  abandoned_.erase(game);
  scrub();
}

void Store::erase_abandoned(GameRow game, std::int64_t most_entries) {
  const std::int64_t first = first_unfinished_entry(connection_, game);
  const std::int64_t last = last_entry_before(connection_, game, INT64_MAX);
  const std::int64_t from = std::max(first, last - most_entries + 1);
  connection_.run("DELETE FROM entries WHERE game = ? AND number >= ?", game, from);
  if (from == first) end_long_write(game);
}

void Store::put(GameRow game, const Record& record) {
  connection_.run("INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
                  game, record.kind, record.key, record.body);
}

void Store::erase(GameRow game, std::string_view kind, std::string_view key) {
  connection_.run("DELETE FROM records WHERE game = ? AND kind = ? AND key = ?", game, kind, key);
}

void Store::copy_records(GameRow from, GameRow to, std::string_view kind) {
  connection_.run("INSERT INTO records SELECT ?, kind, key, body FROM records WHERE game = ? AND kind = ?",
                  to, from, kind);
}

void Store::add_login(std::string_view hash, const Login& login) {
  connection_.run("INSERT INTO logins VALUES (?, ?, ?)", hash, login.game, login.seat);
}

void Store::erase_login(std::string_view hash) {
  connection_.run("DELETE FROM logins WHERE hash = ?", hash);
}

void Store::erase_logins(const Login& of) {
  connection_.run("DELETE FROM logins WHERE game = ? AND seat = ?", of.game, of.seat);
}

void Store::move_logins(GameRow from, GameRow to) {
  connection_.run("UPDATE logins SET game = ? WHERE game = ?", to, from);
}

void Store::demand_room() {
  put(no_game, {"probe", "", std::string(65536, '.')});
  erase(no_game, "probe", "");
}

std::vector<GameInfo> Store::games() {
  std::vector<GameInfo> games;
  Rows rows = connection_.query(select_games("ORDER BY row DESC"));
  while (auto info = next_game(rows)) games.push_back(std::move(*info));
  return games;
}

std::int64_t Store::count_games() {
  return connection_.number("SELECT count(*) FROM games");
}

std::int64_t Store::count_open_games() {
  return connection_.number("SELECT count(*) FROM games WHERE NOT ended");
}

std::optional<GameInfo> Store::game_by_id(std::string_view id) {
  return only_game(connection_.query(select_games("WHERE id = ?"), id));
}

std::optional<GameInfo> Store::game_by_code(std::string_view join_code) {
  return only_game(connection_.query(select_games("WHERE join_code = ?"), join_code));
}

std::optional<GameInfo> Store::game_by_row(GameRow row) {
  return only_game(connection_.query(select_games("WHERE row = ?"), row));
}

void Store::read_entries(GameRow game, std::int64_t first, std::int64_t last,
                         const std::function<void(std::string_view)>& visit) {
  read_lines(connection_, game, first, std::min(last, first_unfinished_entry(connection_, game) - 1), visit);
}

std::vector<Record> Store::records(GameRow game, std::string_view kind) {
  std::vector<Record> found;
  Rows rows = connection_.query("SELECT key, body FROM records WHERE game = ? AND kind = ? ORDER BY rowid",
                                game, kind);
  while (rows.next()) {
    found.push_back({std::string(kind), std::string(rows.text(0)), std::string(rows.text(1))});
  }
  return found;
}

std::optional<std::string> Store::record(GameRow game, std::string_view kind, std::string_view key) {
  Rows rows =
      connection_.query("SELECT body FROM records WHERE game = ? AND kind = ? AND key = ?", game, kind, key);
  return rows.next() ? std::optional(std::string(rows.text(0))) : std::nullopt;
}

std::optional<Login> Store::login(std::string_view hash) {
  Rows rows = connection_.query("SELECT game, seat FROM logins WHERE hash = ?", hash);
  if (!rows.next()) return std::nullopt;
  return Login{rows.number(0), std::string(rows.text(1))};
}

void Store::scrub() {
  owes_scrub_ = true;
  finish_scrub();
}

void Store::finish_scrub() {
  if (!owes_scrub_) return;
  connection_.wait_when_busy(false);
  try {
    // Being held up by a reader is no error: the first column says so.
    owes_scrub_ = connection_.number("PRAGMA wal_checkpoint(TRUNCATE)") != 0;
  } catch (const StorageError&) {
    // The disk is full, and it stays owed.
  }
  connection_.wait_when_busy(true);
}

void JournalFile::read(std::int64_t first, std::int64_t last,
                       const std::function<void(std::string_view)>& visit) const {
  if (first > last_) return;
  Connection connection(file_, Connection::Mode::existing);
  read_lines(connection, game_, first, std::min(last, last_), visit);
}

}  // namespace heraldo::db
