#include "db/recent_commits.hpp"

namespace heraldo::db {
namespace {

// Some 20,000 commands. A copy that is further behind is made again.
constexpr std::size_t most_recent_bytes = std::size_t{8} << 20U;

}  // namespace

std::size_t size_of(const Commit& commit) {
  std::size_t bytes = sizeof(Commit);
  for (const Write& write : commit) {
    bytes += write.sql.size();
    for (const auto& value : write.values) {
      const auto* text = std::get_if<std::string>(&value);
      bytes += sizeof(value) + (text != nullptr ? text->size() : 0);
    }
  }
  return bytes;
}

void RecentCommits::add(Commit commit) {
  bytes_ += size_of(commit);
  commits_.push_back(std::move(commit));
  if (bytes_ <= most_recent_bytes) return;
  overflowed_ = true;
  forget_through(last());
}

void RecentCommits::forget_through(int number) {
  for (; forgotten_ < number; ++forgotten_) {
    bytes_ -= size_of(commits_.front());
    commits_.pop_front();
  }
}

CopyPosition read_copy_position(Connection& connection) {
  CopyPosition position;
  Rows rows = connection.query("SELECT key, body FROM records WHERE game = 0 AND kind = 'copy'");
  while (rows.next()) {
    if (rows.text(0) == "feed") position.feed = rows.text(1);
    if (rows.text(0) == "commit") position.commit = static_cast<int>(rows.number(1));
    if (rows.text(0) == "date") position.date = rows.number(1);
  }
  return position;
}

void note_copy_position(Connection& connection, const CopyPosition& position) {
  connection.run(
      "INSERT OR REPLACE INTO records VALUES (0, 'copy', 'feed', ?), (0, 'copy', 'commit', ?), "
      "(0, 'copy', 'date', ?)",
      position.feed, position.commit, position.date);
}

}  // namespace heraldo::db
