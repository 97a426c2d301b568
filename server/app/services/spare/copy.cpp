#include "app/services/spare/copy.hpp"

#include <fstream>

#include "app/services/data_folder.hpp"
#include "app/services/logging.hpp"
#include "app/services/spare/pairing.hpp"
#include "db/backup.hpp"
#include "db/move_file.hpp"
#include "db/write_ahead_log.hpp"

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_games_listed = 20;

bool lacks_play_of(db::Store& newer, db::Store& older) {
  return std::ranges::any_of(older.games(), [&](const db::GameInfo& game) {
    const auto same = newer.game_by_id(game.id);
    return !same || newer.last_entry(same->row) < older.last_entry(game.row);
  });
}

// As when the first laptop comes back with an empty data folder, which must not cost the only good copy.
bool is_unrelated_to(db::Store& newer, db::Store& older) {
  const auto is_in_both = [&](const db::GameInfo& game) { return newer.game_by_id(game.id).has_value(); };
  return Pairing::load(newer).secret != Pairing::load(older).secret &&
         std::ranges::none_of(older.games(), is_in_both);
}

}  // namespace

SpareCopy::SpareCopy(const fs::path& data_folder)
    : data_folder_(data_folder), folder_(data_folder / "spare"), incoming_(folder_ / "incoming") {
  try {
    if (fs::exists(database_in(folder_))) open();
  } catch (const std::exception& error) {
    log_warning(std::string("The spare's copy cannot be used, and will be made again: ") + error.what());
  }
}

void SpareCopy::open() {
  store_ = std::make_unique<db::Store>(database_in(folder_));
}

db::CopyPosition SpareCopy::position() const {
  return store_ ? db::read_copy_position(store_->connection()) : db::CopyPosition();
}

std::vector<CopiedGame> SpareCopy::latest_games() const {
  std::vector<CopiedGame> games;
  for (const db::GameInfo& game : store_->games()) {
    if (games.size() < most_games_listed) games.push_back({game.name, game.ended});
  }
  return games;
}

void SpareCopy::repeat(const std::vector<db::Write>& writes, const db::CopyPosition& reached) {
  store_->commit([&] {
    store_->connection().repeat(writes);
    db::note_copy_position(store_->connection(), reached);
  });
  // A game that was deleted leaves no names here either.
  store_->scrub();
}

void SpareCopy::add_piece(int index, std::string_view bytes) {
  if (index == 0) fs::remove_all(incoming_);
  fs::create_directories(incoming_);
  std::ofstream file(database_in(incoming_), std::ios::binary | std::ios::app);
  if (!(file << bytes << std::flush)) throw db::StorageError("cannot write in " + incoming_.string());
}

void SpareCopy::adopt_pieces(const std::string& feed, std::int64_t date) {
  db::inspect_database(database_in(incoming_));
  {
    db::Store newer(database_in(incoming_));
    if (store_ && store_->count_open_games() > 0 && is_unrelated_to(newer, *store_)) {
      throw CannotFollow(SpareProblem::other_games);
    }
    if (store_ && lacks_play_of(newer, *store_)) keep_a_duplicate();
    db::Connection& connection = newer.connection();
    newer.commit([&] {
      db::note_copy_position(connection, {feed, db::read_copy_position(connection).commit, date});
    });
  }
  // Closing it could not finish, so the file alone is not whole.
  if (db::has_write_ahead_log(database_in(incoming_))) {
    throw db::StorageError("cannot write in " + incoming_.string());
  }
  const fs::path database = database_in(close());
  for (const fs::path& file : database_files_in(folder_)) {
    if (file != database) fs::remove(file);
  }
  db::move_file(database_in(incoming_), database);
  open();
}

void SpareCopy::drop_pieces() {
  std::error_code ignored;
  fs::remove_all(incoming_, ignored);
}

fs::path SpareCopy::close() {
  store_.reset();
  return folder_;
}

void SpareCopy::keep_a_duplicate() {
  db::copy_database(database_in(folder_), database_in(make_folder_to_set_aside(data_folder_)),
                    position().date);
}

void SpareCopy::set_aside() {
  if (store_) keep_a_duplicate();
  close();
  fs::remove_all(folder_);
}

}  // namespace heraldo::app
