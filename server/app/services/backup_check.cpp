#include "app/services/backup_check.hpp"

#include <fstream>

#include "app/services/addresses.hpp"
#include "app/services/backups.hpp"
#include "app/services/spare/pairing.hpp"
#include "core/misfit.hpp"
#include "core/text.hpp"
#include "db/backup.hpp"
#include "host/records/access_keys.hpp"

namespace heraldo::app {
namespace {

[[noreturn]] void refuse_backup(const char* obstacle, const std::string& cause) {
  throw Misfit(cause, {{"obstacle", obstacle}});
}

const char* obstacle_of(db::Flaw flaw) {
  switch (flaw) {
    case db::Flaw::not_sqlite:
      return "not_a_backup";
    case db::Flaw::empty:
      return "empty_file";
    case db::Flaw::cut_short:
      return "cut_short";
    case db::Flaw::foreign:
      return "other_program";
    case db::Flaw::newer:
      return "newer_version";
    case db::Flaw::altered:
      return "altered_tables";
    case db::Flaw::damaged:
      break;
  }
  return "damaged_file";
}

bool looks_like_a_log(const std::filesystem::path& file) {
  std::string start(128, ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return decode_text(start).find("\"heraldo-log\"") != std::string::npos;
}

// Rows that no Heraldo writes, and that would harm more than their own game.
void check_backup_rows(db::Connection& backup) {
  const auto refuse_any = [&](const char* what, const char* query) {
    if (backup.query(query).next()) refuse_backup("bad_records", std::string("it holds ") + what);
  };
  // The count of entries takes a line for each row.
  refuse_any("a game with an impossible number", R"sql(
    SELECT 1 FROM (SELECT row FROM games UNION ALL SELECT max(seq, 1) FROM sqlite_sequence)
    WHERE row NOT BETWEEN 1 AND 1e6)sql");
  refuse_any("an impossible date", R"sql(
    SELECT 1 FROM (SELECT created AS date FROM games UNION ALL
                   SELECT CAST(body AS INTEGER) FROM records WHERE game = 0 AND key = 'last_seen')
    WHERE date NOT BETWEEN 0 AND 1e15)sql");
  // It would be taken for a referee's.
  refuse_any("a login of no game", "SELECT 1 FROM logins WHERE CAST(game AS INTEGER) = 0");
  refuse_any("games that were started afresh from each other", R"sql(
    SELECT 1 FROM records JOIN games ON games.id = CAST(body AS TEXT)
    WHERE kind = 'successor' AND games.row <= game OR kind = 'predecessor' AND games.row >= game)sql");
}

// Reads it as a start would.
void read_server_record(const db::Record& record) {
  if (record.kind == "assistant") {
    const std::string id = Json::parse(record.body).get<host::Assistant>().id;
    if (!id.starts_with(host::assistant_prefix) && !host::is_marshal(id)) {
      throw BadInput("its id is not an assistant's");
    }
  } else if (record.key == "backups") {
    Backups::read_settings(record.body);
  } else if (record.key == "pairing") {
    // Phones and desks are sent there.
    const std::string spare_url = parse_json(record.body).get<Pairing>().spare_url;
    if (!spare_url.empty()) tidy_url(spare_url);
  } else if (record.key == "given_url" && !record.body.empty()) {
    tidy_url(record.body);
  } else if (record.key == "referee_key" && !is_label(record.body)) {
    throw BadInput("a key is one line of text");
  }
}

void check_server_records(db::Connection& backup) {
  db::Rows rows = backup.query("SELECT kind, key, body FROM records WHERE game = 0");
  while (rows.next()) {
    const db::Record record{std::string(rows.text(0)), std::string(rows.text(1)), std::string(rows.text(2))};
    try {
      read_server_record(record);
    } catch (const std::exception& error) {
      refuse_backup("bad_records", "its record " + shorten(record.key, 40) +
                                       " cannot be used: " + shorten(error.what(), 200));
    }
  }
}

}  // namespace

void check_backup(const std::filesystem::path& file) {
  if (looks_like_a_log(file)) {
    refuse_backup("is_log", "it is a game's log, not a backup: import it on the desk, under Games");
  }
  try {
    db::inspect_backup(file);
    db::Connection backup(file, db::Connection::Mode::existing);
    check_backup_rows(backup);
    check_server_records(backup);
  } catch (const db::UnfitDatabase& error) {
    refuse_backup(obstacle_of(error.flaw), error.what());
  } catch (const db::StorageError& error) {
    refuse_backup("unreadable_file", error.what());
  }
}

}  // namespace heraldo::app
