#include "db/data_loss.hpp"

#include "db/migrations.hpp"
#include "db/store.hpp"

namespace heraldo::db {
namespace {

void note_fact(Connection& connection, std::string_view key, std::int64_t value) {
  connection.run("INSERT OR REPLACE INTO records VALUES (0, 'setback', ?, ?)", key, value);
}

std::int64_t missing_from_game(Connection& connection, std::int64_t row, std::int64_t count) {
  const std::int64_t last = last_entry_of(connection, row);
  if (last > 0) return std::max<std::int64_t>(count - last, 0);
  // A row is never used twice, so one that was given out and is now empty was deleted on purpose.
  const bool deleted = row <= connection.number("SELECT max(seq) FROM sqlite_sequence WHERE name = 'games'");
  return deleted ? 0 : count;
}

}  // namespace

std::optional<DataLoss> read_data_loss(Connection& connection) {
  const auto fact = [&](std::string_view key) { return server_number(connection, "setback", key); };
  DataLoss loss{fact("restored").has_value(), fact("backup_made"), fact("missing_entries").value_or(0),
                fact("old_seeds").has_value()};
  if (const auto made = fact("copy_made")) loss.taken_over = {*made, fact("handed_over").has_value()};
  return loss.restored || loss.taken_over || loss.missing_entries > 0 ? std::optional(loss) : std::nullopt;
}

void note_restore(Connection& connection) {
  dismiss_data_loss(connection);
  // Whoever restores a backup means to serve it.
  connection.run("DELETE FROM records WHERE game = 0 AND kind = 'server' AND key = 'spare_of'");
  note_fact(connection, "restored", 1);
  note_fact(connection, "old_seeds", 1);
  auto made = server_number(connection, "server", "last_seen");
  // The first release's backups have none if they were made in a server's first seconds.
  if (!made) {
    Rows newest = connection.query("SELECT created FROM games ORDER BY row DESC LIMIT 1");
    if (newest.next()) made = newest.number(0);
  }
  if (made) note_fact(connection, "backup_made", *made);
}

void note_takeover(Connection& connection, const TakeOver& takeover) {
  dismiss_data_loss(connection);
  note_fact(connection, "copy_made", takeover.copy_made);
  note_fact(connection, takeover.complete ? "handed_over" : "old_seeds", 1);
}

void note_missing_entries(Connection& connection, std::int64_t count) {
  const std::int64_t earlier = server_number(connection, "setback", "missing_entries").value_or(0);
  note_fact(connection, "missing_entries", earlier + count);
  note_fact(connection, "old_seeds", 1);
}

void note_new_seeds(Connection& connection) {
  connection.run("DELETE FROM records WHERE game = 0 AND kind = 'setback' AND key = 'old_seeds'");
}

void dismiss_data_loss(Connection& connection) {
  connection.run("DELETE FROM records WHERE game = 0 AND kind = 'setback'");
}

bool is_unopened_backup(Connection& connection) {
  if (check_format(connection) == 0) return false;
  Rows mode = connection.query("PRAGMA journal_mode");
  return mode.next() && mode.text(0) != "wal";
}

std::int64_t count_missing_entries(Connection& connection, const EntryCounts& counts) {
  const bool has_tables = check_format(connection) > 0;
  std::int64_t missing = 0;
  for (const auto& [row, count] : counts) {
    try {
      missing += has_tables ? missing_from_game(connection, row, count) : count;
    } catch (const StorageError&) {
      // Damage in one game shows when it is opened, and must not stop the others.
    }
  }
  return missing;
}

}  // namespace heraldo::db
