#include "db/migrations.hpp"

#include <array>
#include <set>

namespace heraldo::db {
namespace {

constexpr std::int64_t application_id = 0x48524C44;  // "HRLD"

// Step n turns format n - 1 into format n. A released step is never edited: add one, and a fixture for it.
constexpr std::array steps{R"sql(
  CREATE TABLE games (
    row       INTEGER PRIMARY KEY AUTOINCREMENT,
    id        TEXT NOT NULL UNIQUE,
    join_code TEXT NOT NULL UNIQUE,
    name      TEXT NOT NULL,
    ruleset   TEXT NOT NULL,
    created   INTEGER NOT NULL,
    ended     INTEGER NOT NULL DEFAULT 0,
    clock_ms  INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX open_games ON games (row) WHERE NOT ended;

  CREATE TABLE entries (
    game   INTEGER NOT NULL,
    number INTEGER NOT NULL,
    line   TEXT NOT NULL,
    PRIMARY KEY (game, number)
  ) WITHOUT ROWID;
  CREATE TRIGGER entries_never_change BEFORE UPDATE ON entries
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

  CREATE TABLE records (
    game INTEGER NOT NULL,
    kind TEXT NOT NULL,
    key  TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, kind, key)
  );

  CREATE TABLE logins (
    hash TEXT PRIMARY KEY,
    game INTEGER NOT NULL,
    seat TEXT NOT NULL
  ) WITHOUT ROWID;
)sql",
                           R"sql(
  -- Seats and noticeboards gain keys. A damaged record is left for its own game to complain of.
  UPDATE records SET body = json_insert(body,
    '$.person', json(iif(NOT json_extract(body, '$.claimed') AND json_extract(body, '$.name') LIKE '% (bot)',
                         'false', 'true')),
    '$.left', json('false'), '$.sign_outs', 0, '$.group', '')
  WHERE kind = 'seat' AND json_valid(body);
  UPDATE records SET body = json_insert(body,
    '$.emergency_id', 'unnumbered', '$.details.approve_arrivals', json('false'))
  WHERE kind = 'board' AND json_valid(body);

  -- A game that was started afresh now knows from which.
  INSERT OR IGNORE INTO records
  SELECT later.row, 'predecessor', '', earlier.id
  FROM records JOIN games earlier ON earlier.row = records.game JOIN games later ON later.id = records.body
  WHERE records.kind = 'successor';
)sql"};

std::set<std::string> schema_of(Connection& connection) {
  std::set<std::string> parts;
  Rows rows = connection.query("SELECT printf('%Q %Q %Q %Q', type, name, tbl_name, sql) FROM sqlite_schema");
  while (rows.next()) parts.emplace(rows.text(0));
  return parts;
}

}  // namespace

int current_format() {
  return static_cast<int>(steps.size());
}

int check_format(Connection& connection) {
  const std::int64_t format = connection.number("PRAGMA user_version");
  if (format > current_format()) {
    throw UnfitDatabase(Flaw::newer, "it was written by a newer version of Heraldo (format " +
                                         std::to_string(format) + ", and this one reads up to " +
                                         std::to_string(current_format()) + ")");
  }
  const bool empty = format == 0 && connection.number("SELECT count(*) FROM sqlite_schema") == 0;
  if (!empty && (format < 1 || connection.number("PRAGMA application_id") != application_id)) {
    throw UnfitDatabase(Flaw::foreign, "it is not a Heraldo database");
  }
  return static_cast<int>(format);
}

bool has_own_schema(Connection& connection) {
  const auto format = static_cast<std::size_t>(check_format(connection));
  Connection model(":memory:", Connection::Mode::create);
  for (std::size_t step = 0; step < format; ++step) model.run_script(steps.at(step));
  return schema_of(connection) == schema_of(model);
}

void migrate(Connection& connection) {
  const int format = check_format(connection);
  if (format == current_format()) return;
  std::string script = "BEGIN IMMEDIATE;";
  for (int step = format; step < current_format(); ++step) script += steps.at(static_cast<std::size_t>(step));
  script += "PRAGMA application_id = " + std::to_string(application_id) + ";";
  script += "PRAGMA user_version = " + std::to_string(current_format()) + "; COMMIT;";
  connection.run_script(script);
}

}  // namespace heraldo::db
