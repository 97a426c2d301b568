// Files given to restore. One that passes the check is opened, and each of its games is loaded.
//
// SQLite itself turns nearly every changed file away. So an input that is no database is taken for lines of
// [game, kind, key, body], which replace those records of a sound backup.

#include <tuple>

#include "app/services/backup_check.hpp"
#include "app/services/files.hpp"
#include "app/services/scratch_folder.hpp"
#include "app/services/stored_games.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace heraldo::fuzz {
namespace {

namespace fs = std::filesystem;

void write_backup_with(std::string_view records, const fs::path& file) {
  fs::copy_file(HERALDO_TESTS_DIR "/db/fixtures/format-2-camp.db", file);
  db::Connection backup(file, db::Connection::Mode::existing);
  backup.run_script("PRAGMA synchronous = OFF");
  for (const std::string_view line : lines_of(records)) {
    const Json record = parse_json(line);
    const std::vector<Value> columns = Value(record).list(4, 4);
    const Json& body = columns[3].json();
    backup.run("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)", columns[0].big_integer(0, 2),
               columns[1].text(0, 100), columns[2].text(0, 100),
               body.is_string() ? body.get<std::string>() : body.dump());
  }
}

void restore(std::string_view input) {
  const app::ScratchFolder folder(fs::temp_directory_path());
  const fs::path file = folder.file("backup.db");
  if (input.starts_with("SQLite")) {
    app::write_file(file, input);
  } else {
    write_backup_with(input, file);
  }
  app::check_backup(file);
  try {
    db::Store store(file);
    std::ignore = app::tried_games(store);
  } catch (const db::StorageError&) {
    // The restore is refused, with SQLite's words for the cause.
  }
}

}  // namespace
}  // namespace heraldo::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  return heraldo::fuzz::feed(bytes, size, heraldo::fuzz::restore);
}
