#include "app/services/restoring.hpp"

#include <set>

#include "app/services/backups.hpp"
#include "db/backup.hpp"
#include "db/data_loss.hpp"

namespace heraldo::app {

namespace fs = std::filesystem;

void keep_own_settings(db::Store& present, db::Connection& incoming, std::vector<std::string> keys) {
  keys.insert(keys.end(), {"given_url", "chosen_url", "backups"});
  for (const std::string& key : keys) {
    incoming.run("DELETE FROM records WHERE game = 0 AND kind = 'server' AND key = ?", key);
    if (const auto own = present.record(db::no_game, "server", key)) {
      incoming.run("INSERT INTO records VALUES (0, 'server', ?, ?)", key, *own);
    }
  }
}

IncomingBackup::IncomingBackup(const fs::path& backup, const fs::path& data_folder) : scratch_(data_folder) {
  db::copy_database(backup, file());
  {
    db::Store copy(file());
    made_ = db::read_data_loss(copy.connection()).value().backup_made;
    games_ = tried_games(copy);
    // Whoever restores means to serve, even if the file comes from a laptop that had become a spare.
    copy.commit([&] { copy.erase(db::no_game, "server", "spare_of"); });
    forget_strange_folder(copy, fs::absolute(backup).parent_path());
  }
  // Makes it an unopened backup again, which the server knows for one.
  db::Connection(file(), db::Connection::Mode::existing).run_script("PRAGMA journal_mode = DELETE");
  give_to_owner_of_its_folder(file());
}

// A file does not get to say where every name and key is copied, unless that is where it was found.
void IncomingBackup::forget_strange_folder(db::Store& copy, const fs::path& found_in) {
  const auto record = copy.record(db::no_game, "server", "backups");
  const fs::path folder = record ? Backups::read_settings(*record).folder : "";
  if (folder.empty() || (folder / "").lexically_normal() == (found_in / "").lexically_normal()) return;
  copy.commit([&] { copy.erase(db::no_game, "server", "backups"); });
  forgotten_folder_ = folder.string();
}

void IncomingBackup::take_settings_from(db::Store& present) const {
  db::Connection copy(file(), db::Connection::Mode::existing);
  copy.run("BEGIN");
  keep_own_settings(present, copy, {"referee_key", "pairing"});
  copy.run("COMMIT");
}

std::vector<KeptBackup> kept_backups(const fs::path& data_folder, const fs::path& backups_folder) {
  std::vector<KeptBackup> found;
  std::error_code unreadable;
  const auto add = [&](const fs::path& file, bool set_aside) {
    // Reading the live database as a file would drop SQLite's locks on it.
    if (!fs::is_regular_file(file, unreadable) || fs::equivalent(file, database_in(data_folder), unreadable))
      return;
    const auto written = std::chrono::file_clock::to_sys(fs::last_write_time(file, unreadable));
    const auto since_1970 = std::chrono::duration_cast<std::chrono::milliseconds>(written.time_since_epoch());
    if (!unreadable) found.push_back({file.string(), since_1970.count(), set_aside});
  };
  // The usual folder too, for when the memory stick has gone.
  for (const fs::path& folder : std::set{backups_folder, Backups::usual_folder(data_folder)}) {
    for (const fs::path& file : fs::directory_iterator(folder, unreadable)) {
      if (file.extension() == ".db") add(file, false);
    }
  }
  for (const fs::path& folder : fs::directory_iterator(data_folder, unreadable)) {
    if (folder.filename().string().starts_with("replaced-")) add(database_in(folder), true);
  }
  std::ranges::sort(found, std::greater(), [](const auto& each) { return std::tie(each.at, each.file); });
  return found;
}

}  // namespace heraldo::app
