#include "db/backup.hpp"

#include <iostream>

#include "app/cli/subcommands.hpp"
#include "app/services/backup_check.hpp"
#include "app/services/backup_files.hpp"
#include "app/services/data_folder.hpp"
#include "app/services/restoring.hpp"
#include "core/misfit.hpp"
#include "core/text.hpp"
#include "db/move_file.hpp"

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

struct BackupOptions {
  std::string data;
  std::string file;
  bool replace = false;
};

// Where a memory stick is likely to be, for the examples.
std::string usual_stick() {
  return system_name() == "windows" ? "E:\\" : "/media/stick/";
}

Exit back_up(const BackupOptions& options) {
  keep_new_files_private();
  const fs::path database = existing_database_in(data_folder_path(options.data));
  fs::path file = fs::absolute(options.file.empty() ? "." : options.file).lexically_normal();
  if (fs::is_directory(file)) file /= requested_backup_name();
  if (fs::exists(file)) throw BadInput(file.string() + " is there already: choose another name");
  try {
    db::copy_database(database, file, wall_clock());
  } catch (const db::StorageError& error) {
    throw BadInput("cannot copy " + database.string() + " to " + file.string() + ": " + error.what());
  }
  std::cout << "Saved every game to " << file.string() << ". It holds the referee's key: keep it private.\n";
  return Exit::done;
}

void set_aside(const fs::path& folder) {
  const fs::path aside = make_folder_to_set_aside(folder);
  move_database(folder, aside);
  std::cout << "What was there is now in " << aside.string() << ".\n";
}

void warn_about(const IncomingBackup& incoming) {
  for (const StoredGame& game : incoming.games()) {
    if (game.damage) std::cout << *game.damage << '\n';
  }
  if (const auto& folder = incoming.forgotten_folder()) {
    std::cout << "Backups no longer go to " << shorten(*folder, 200)
              << ": choose their folder on the desk.\n";
  }
}

Exit restore(const BackupOptions& options) {
  keep_new_files_private();
  const fs::path folder = data_folder_path(options.data);
  const fs::path database = database_in(folder);
  try {
    check_backup(options.file);
    const auto lock = claim_folder(folder);
    if (fs::exists(database) && !options.replace) {
      throw BadInput(folder.string() + " has a database already. Add --replace to set it aside, " +
                     "or choose another folder with --data");
    }
    const IncomingBackup incoming(options.file, folder);
    if (fs::exists(database) || fs::exists(database.string() + "-wal")) set_aside(folder);
    db::move_file(incoming.file(), database);
    warn_about(incoming);
  } catch (const Misfit& error) {
    throw BadInput("cannot restore " + options.file + ": " + error.what());
  } catch (const db::StorageError& error) {
    throw BadInput("cannot restore " + options.file + ": " + error.what());
  }
  std::cout << "Restored into " << folder.string()
            << ". Start the server: the games come back paused, with new seeds.\n"
            << "Later play is lost, and logins, codes and assistants' links stopped since then work again.\n";
  return Exit::done;
}

}  // namespace

Subcommand backup_subcommand() {
  const auto options = std::make_shared<BackupOptions>();
  return {"backup",
          "Copy every game to one file, also while the server runs",
          "heraldo backup " + usual_stick(),
          {{"FILE", "The file to make, or a folder for it (default: this folder)", &options->file},
           data_argument(options->data)},
          [options] { return back_up(*options); }};
}

Subcommand restore_subcommand() {
  const auto options = std::make_shared<BackupOptions>();
  return {"restore",
          "Put a backup in the data folder, with its codes and logins",
          "heraldo restore " + usual_stick() + "heraldo-2026-05-09-113000.db",
          {{"FILE", "The backup", &options->file, true},
           data_argument(options->data),
           {"--replace", "Set aside the database that is there; nothing is deleted", &options->replace}},
          [options] { return restore(*options); }};
}

}  // namespace heraldo::app
