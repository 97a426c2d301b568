#include <doctest/doctest.h>

#include "db/backup.hpp"
#include "db/store.hpp"
#include "tests/db/scratch_file.hpp"

namespace heraldo::db {
namespace {

struct Followed : ScratchFile {
  Followed() { store.keep_commits_in(commits); }

  void note(const std::string& key, const std::string& body = "") {
    store.commit([&] { store.put(no_game, {"note", key, body}); });
  }

  Store store{file};
  std::shared_ptr<RecentCommits> commits = std::make_shared<RecentCommits>();
};

TEST_CASE_FIXTURE(Followed, "a copy knows its last commit, and repeats only the later ones that succeeded") {
  note("copied");
  const ScratchFile elsewhere;
  copy_database(file, elsewhere.file);
  CHECK_THROWS(store.commit([&] {
    store.put(no_game, {"note", "failed", ""});
    throw StorageError("the disk is full");
  }));
  note("later");

  Store copy(elsewhere.file);
  CHECK(read_copy_position(copy.connection()).commit == 1);
  REQUIRE(commits->last() == 2);
  copy.commit([&] { copy.connection().repeat(commits->at(2)); });
  const std::vector<Record> notes = copy.records(no_game, "note");
  REQUIRE(notes.size() == 2);
  CHECK(notes[1].key == "later");
}

TEST_CASE_FIXTURE(Followed, "commits that nobody fetches do not fill the memory") {
  note("small");
  CHECK(commits->reaches_back_to(0));
  for (const char* key : {"large", "larger", "largest"}) note(key, std::string(3'000'000, '.'));
  note("after");
  CHECK_FALSE(commits->reaches_back_to(commits->last()));
}

TEST_CASE_FIXTURE(Followed, "what is repeated may change rows and nothing else") {
  for (const char* sql : {"DROP TABLE logins", "PRAGMA user_version = 9", "ATTACH ':memory:' AS other"}) {
    CHECK_THROWS_AS(store.connection().repeat({{sql}}), StorageError);
  }
  CHECK_NOTHROW(note("the guard is lifted"));
}

}  // namespace
}  // namespace heraldo::db
