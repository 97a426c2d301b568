#pragma once

#include <deque>

#include "db/sqlite.hpp"

namespace heraldo::db {

using Commit = std::vector<Write>;

// The latest commits of a database, numbered from 1, for a copy of it elsewhere to repeat.
class RecentCommits {
 public:
  void add(Commit commit);
  int last() const { return forgotten_ + static_cast<int>(commits_.size()); }
  // Whether it holds all that came after that one.
  bool reaches_back_to(int number) const { return !overflowed_ && number >= forgotten_ && number <= last(); }
  bool has_overflowed() const { return overflowed_; }
  const Commit& at(int number) const {
    return commits_.at(static_cast<std::size_t>(number - forgotten_ - 1));
  }
  void forget_through(int number);

  // While a whole copy is being made, each commit saves its own number, so that the copy knows where it is.
  bool saves_numbers = true;

 private:
  std::deque<Commit> commits_;
  int forgotten_ = 0;
  std::size_t bytes_ = 0;
  bool overflowed_ = false;
};

std::size_t size_of(const Commit& commit);

// How far a copy has followed.
struct CopyPosition {
  std::string feed;  // whose numbers these are
  int commit = 0;
  std::int64_t date = 0;
};

CopyPosition read_copy_position(Connection& connection);
// Inside a commit.
void note_copy_position(Connection& connection, const CopyPosition& position);

}  // namespace heraldo::db
