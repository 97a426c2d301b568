#include "db/migrations.hpp"

#include <doctest/doctest.h>

#include "db/store.hpp"
#include "tests/db/scratch_file.hpp"

namespace heraldo::db {
namespace {

std::string schema_of(Store& store) {
  std::string schema;
  Rows rows = store.connection().query("SELECT sql FROM sqlite_schema WHERE sql NOTNULL ORDER BY name");
  while (rows.next()) schema.append(rows.text(0)) += '\n';
  return schema;
}

// tests/server plays the games of these files on.
TEST_CASE("a file of every format is kept, and migrates to what a new one is") {
  Store fresh(":memory:");
  for (int format = 1; format <= current_format(); ++format) {
    const ScratchFile scratch;
    const std::string name = "format-" + std::to_string(format) + ".db";
    std::filesystem::copy_file(std::filesystem::path(HERALDO_TESTS_DIR) / "db/fixtures" / name, scratch.file);
    Store store(scratch.file);
    CHECK(check_format(store.connection()) == current_format());
    CHECK(schema_of(store) == schema_of(fresh));
    CHECK_FALSE(store.games().empty());
  }
}

TEST_CASE_FIXTURE(ScratchFile, "format 2 tells added bots from people, and links a game to the one before") {
  std::filesystem::copy_file(std::filesystem::path(HERALDO_TESTS_DIR) / "db/fixtures/format-1.db", file);
  Connection(file, Connection::Mode::existing).run_script(R"sql(
    INSERT INTO records VALUES (2, 'successor', '', (SELECT id FROM games WHERE row = 3)),
      (1, 'seat', 'added', '{"bot":true,"claimed":false,"name":"Tello (bot)"}'),
      (1, 'seat', 'away', '{"bot":true,"claimed":false,"name":"Tello"}'),
      (1, 'seat', 'damaged', '{"bot":tr');
  )sql");
  Store store(file);
  CHECK(store.record(1, "seat", "added").value_or("").find(R"("person":false)") != std::string::npos);
  CHECK(store.record(1, "seat", "away").value_or("").find(R"("person":true)") != std::string::npos);
  CHECK(store.record(1, "seat", "damaged") == R"({"bot":tr)");
  CHECK(store.record(3, "predecessor", "") == "6z3xnn6gv7zd");
}

TEST_CASE_FIXTURE(ScratchFile, "the unfinished entries that format 2 marked never count, and are erased") {
  const auto fixtures = std::filesystem::path(HERALDO_TESTS_DIR) / "db/fixtures";
  std::filesystem::copy_file(fixtures / "format-2.db", file);
  std::ostringstream script;
  script << std::ifstream(fixtures / "format-2-long-write.sql").rdbuf();
  Connection(file, Connection::Mode::existing).run_script(script.str());

  Store store(file);
  const auto rows = [&] { return store.connection().number("SELECT count(*) FROM entries"); };
  CHECK(rows() == 26);
  CHECK(store.last_entry(1) == 24);
  store.abandon_all_long_writes();
  REQUIRE(store.has_abandoned_entries());
  store.erase_some_abandoned();
  CHECK(rows() == 24);
}

TEST_CASE_FIXTURE(ScratchFile, "a newer database is refused untouched") {
  Store(file).connection().run_script("PRAGMA user_version = " + std::to_string(current_format() + 1));
  const std::string before = bytes();
  CHECK_THROWS_WITH_AS(Store{file}, doctest::Contains("newer version"), StorageError);
  CHECK(bytes() == before);
}

TEST_CASE_FIXTURE(ScratchFile, "another program's database is refused untouched") {
  for (const char* script : {"CREATE TABLE recipes (name TEXT)", "PRAGMA user_version = 1"}) {
    Connection(file, Connection::Mode::create).run_script(script);
    const std::string before = bytes();
    CHECK_THROWS_WITH_AS(Store{file}, doctest::Contains("not a Heraldo database"), StorageError);
    CHECK(bytes() == before);
  }
}

TEST_CASE_FIXTURE(ScratchFile, "a migration that runs out of room leaves nothing half made") {
  {
    Connection connection(file, Connection::Mode::create);
    connection.run_script("PRAGMA max_page_count = 4");
    CHECK_THROWS_AS(migrate(connection), StorageError);
  }
  CHECK(Store(file).games().empty());
}

}  // namespace
}  // namespace heraldo::db
