#pragma once

#include <exception>

#include "db/store.hpp"

namespace heraldo::host {

// Entries so many that one commit of them all would keep the phones waiting.
struct LongWrite {
  db::GameRow game = db::no_game;
  std::int64_t next_number = 1;
  // None after the last. It may throw, and so may `finish`.
  std::function<std::optional<std::string>()> next_line;
  // The rest of the last commit.
  std::function<void()> finish;
  // With what was thrown, if it came to nothing.
  std::function<void(const std::exception_ptr&)> done;
  // An import can wait for other long writes, and a game whose journal is closed cannot.
  bool can_wait = false;
  bool has_begun = false;

  // Inside a commit. Says whether that was the last.
  bool write_slice(db::Store& store);
};

}  // namespace heraldo::host
