#include "db/sqlite.hpp"

#include <sqlite3.h>

#include "db/write_ahead_log.hpp"

namespace heraldo::db {
namespace {

void check(sqlite3* handle, int status) {
  if (status == SQLITE_NOTADB) throw UnfitDatabase(Flaw::not_sqlite, sqlite3_errmsg(handle));
  if (status == SQLITE_CORRUPT) throw UnfitDatabase(Flaw::damaged, sqlite3_errmsg(handle));
  if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE) {
    throw StorageError(sqlite3_errmsg(handle));
  }
}

int allow_only_rows(void* /*unused*/, int action, const char* /*table*/, const char* /*column*/,
                    const char* /*database*/, const char* /*trigger*/) {
  const bool is_about_rows = action == SQLITE_INSERT || action == SQLITE_UPDATE || action == SQLITE_DELETE ||
                             action == SQLITE_SELECT || action == SQLITE_READ;
  return is_about_rows ? SQLITE_OK : SQLITE_DENY;
}

// During a VACUUM INTO the new file is attached, after `main` and `temp`.
int sync_the_new_file(void* connection) {
  auto* handle = static_cast<sqlite3*>(connection);
  sqlite3_file* file = nullptr;
  if (const char* name = sqlite3_db_name(handle, 2))
    sqlite3_file_control(handle, name, SQLITE_FCNTL_FILE_POINTER, &file);
  if (file != nullptr && file->pMethods != nullptr) file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
  return 0;
}

}  // namespace

void Rows::Reset::operator()(sqlite3_stmt* statement) const {
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);
}

void Rows::bind(int index, std::int64_t value) {
  check(sqlite3_db_handle(statement_.get()), sqlite3_bind_int64(statement_.get(), index, value));
}

void Rows::bind(int index, std::string_view value) {
  // A null pointer would bind NULL instead of empty text.
  const char* text = value.empty() ? "" : value.data();
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  const sqlite3_destructor_type copy_it = SQLITE_TRANSIENT;
  const int status = sqlite3_bind_text64(statement_.get(), index, text, value.size(), copy_it, SQLITE_UTF8);
  check(sqlite3_db_handle(statement_.get()), status);
}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  check(sqlite3_db_handle(statement_.get()), status);
  return status == SQLITE_ROW;
}

std::int64_t Rows::number(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string_view Rows::text(int column) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Connection::Close::operator()(sqlite3* handle) const {
  sqlite3_close_v2(handle);
}

void Connection::Close::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Connection::Connection(const std::filesystem::path& file, Mode mode) {
  const int flags =
      SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (mode == Mode::create ? SQLITE_OPEN_CREATE : 0);
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(file.string().c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check(handle, status);
  wait_when_busy(true);
  keep_log_on_close(has_write_ahead_log(file));
}

sqlite3_stmt* Connection::prepare(std::string_view sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) return known->second.get();
  sqlite3_stmt* statement = nullptr;
  check(handle_.get(), sqlite3_prepare_v3(handle_.get(), sql.data(), static_cast<int>(sql.size()),
                                          SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
  statements_[std::string(sql)].reset(statement);
  return statement;
}

void Connection::repeat(const std::vector<Write>& writes) {
  const auto lift_guard = [](sqlite3* handle) { sqlite3_set_authorizer(handle, nullptr, nullptr); };
  const std::unique_ptr<sqlite3, decltype(lift_guard)> guard(handle_.get(), lift_guard);
  sqlite3_set_authorizer(handle_.get(), allow_only_rows, nullptr);
  for (const Write& write : writes) {
    Rows rows(prepare(write.sql));
    int index = 0;
    for (const auto& value : write.values)
      std::visit([&](const auto& each) { rows.bind(++index, each); }, value);
    rows.next();
  }
}

void Connection::run_script(const std::string& sql) {
  check(handle_.get(), sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Connection::vacuum_into(const std::filesystem::path& file) {
  constexpr int steps_in_about_a_megabyte = 8000;
  sqlite3_progress_handler(handle_.get(), steps_in_about_a_megabyte, sync_the_new_file, handle_.get());
  run("VACUUM INTO ?", file.string());
  sqlite3_progress_handler(handle_.get(), 0, nullptr, nullptr);
}

void Connection::roll_back() {
  if (sqlite3_get_autocommit(handle_.get()) == 0) {
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

void Connection::wait_when_busy(bool wait) {
  sqlite3_busy_timeout(handle_.get(), wait ? 500 : 0);
}

void Connection::keep_log_on_close(bool keep) {
  sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep ? 1 : 0, nullptr);
}

}  // namespace heraldo::db
