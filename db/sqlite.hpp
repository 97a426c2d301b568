#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace heraldo::db {

// The database could not be opened, read or written. The message says why.
struct StorageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class Flaw { not_sqlite, empty, cut_short, damaged, foreign, newer, altered };

// The fault is in the file itself, and not in the disk or the moment.
struct UnfitDatabase : StorageError {
  UnfitDatabase(Flaw kind, const std::string& message) : StorageError(message), flaw(kind) {}
  Flaw flaw;
};

// A statement that changed the database, with its values.
struct Write {
  std::string sql;
  std::vector<std::variant<std::int64_t, std::string>> values;
};

// A running statement. Its rows come through `next`.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

  void bind(int index, std::int64_t value);
  void bind(int index, std::string_view value);

  bool next();
  std::int64_t number(int column) const;
  // Valid until the next row.
  std::string_view text(int column) const;

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };
  std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

class Connection {
 public:
  enum class Mode { create, existing };
  Connection(const std::filesystem::path& file, Mode mode);

  // Each statement is prepared once, so it cannot run inside itself.
  template <class... Values>
  Rows query(std::string_view sql, const Values&... values) {
    Rows rows(prepare(sql));
    [[maybe_unused]] int index = 0;
    (rows.bind(++index, values), ...);
    return rows;
  }

  template <class... Values>
  void run(std::string_view sql, const Values&... values) {
    query(sql, values...).next();
    if (recording_ != nullptr) recording_->push_back({std::string(sql), {value_to_keep(values)...}});
  }

  // From now on `run` adds what it does to that list, unless it is null.
  void record_in(std::vector<Write>* writes) { recording_ = writes; }
  // Does what was recorded on another database. It may change rows and nothing else.
  void repeat(const std::vector<Write>& writes);

  // The first column of the first row.
  template <class... Values>
  std::int64_t number(std::string_view sql, const Values&... values) {
    Rows rows = query(sql, values...);
    if (!rows.next()) throw StorageError("no answer to " + std::string(sql));
    return rows.number(0);
  }

  void run_script(const std::string& sql);
  // Makes a new file. It is synced as it grows, since a disk that gets it all at once holds up other commits.
  void vacuum_into(const std::filesystem::path& file);
  // Never throws, and does nothing outside a transaction.
  void roll_back();
  // Whether a statement waits a little for another connection to finish, as it does at first.
  void wait_when_busy(bool wait);
  // Whether closing leaves the write-ahead log as it is, instead of moving it into the file. At first it does
  // if there is one, so that only looking at a database, or refusing it, changes nothing that a crash left.
  void keep_log_on_close(bool keep);

 private:
  struct Close {
    void operator()(sqlite3* handle) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  static std::int64_t value_to_keep(std::int64_t number) { return number; }
  static std::string value_to_keep(std::string_view text) { return std::string(text); }

  sqlite3_stmt* prepare(std::string_view sql);

  std::vector<Write>* recording_ = nullptr;
  std::unique_ptr<sqlite3, Close> handle_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>> statements_;
};

}  // namespace heraldo::db
