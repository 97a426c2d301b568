#pragma once

#include <optional>

#include "db/entry_count_file.hpp"
#include "db/sqlite.hpp"

// A database that has gone back in time keeps a note of it, until the referee has read that.

namespace heraldo::db {

struct TakeOver {
  std::int64_t copy_made = 0;
  // The first server was alive, and handed over all that it had.
  bool complete = false;
};

struct DataLoss {
  bool restored = false;
  std::optional<std::int64_t> backup_made;
  std::int64_t missing_entries = 0;
  // The games still have the seeds that they had then, which later play may have shown.
  bool has_old_seeds = false;
  // This was a spare's copy.
  std::optional<TakeOver> taken_over;
};

std::optional<DataLoss> read_data_loss(Connection& connection);

// These write, so they go inside a commit.
void note_restore(Connection& connection);
void note_takeover(Connection& connection, const TakeOver& takeover);
void note_missing_entries(Connection& connection, std::int64_t count);
void note_new_seeds(Connection& connection);
void dismiss_data_loss(Connection& connection);

// Whether it is a backup that no server has opened yet. Every release's are without a write-ahead log.
bool is_unopened_backup(Connection& connection);

// How many of the counted entries the database lacks. Read the counts first, as a server may be running.
std::int64_t count_missing_entries(Connection& connection, const EntryCounts& counts);

}  // namespace heraldo::db
