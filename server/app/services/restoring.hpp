#pragma once

#include "app/services/data_folder.hpp"
#include "app/services/scratch_folder.hpp"
#include "app/services/stored_games.hpp"

namespace heraldo::app {

// Another laptop's address and memory stick mean nothing on this one. So a database that is to take the place
// of the present one gets those of its records, and any others whose keys are given. Inside a transaction.
void keep_own_settings(db::Store& present, db::Connection& incoming, std::vector<std::string> keys = {});

// A copy of a backup that has passed `check_backup`, closed and ready to take the database's place. So what
// is restored is what was looked at, whatever becomes of the original.
class IncomingBackup {
 public:
  // On any thread. Throws StorageError or std::filesystem::filesystem_error, and then leaves nothing.
  IncomingBackup(const std::filesystem::path& backup, const std::filesystem::path& data_folder);

  const std::filesystem::path& folder() const { return scratch_.path(); }
  std::filesystem::path file() const { return database_in(folder()); }
  std::optional<std::int64_t> made() const { return made_; }
  const std::vector<StoredGame>& games() const { return games_; }
  // Where it would have sent later backups, if that was not taken on trust.
  const std::optional<std::string>& forgotten_folder() const { return forgotten_folder_; }

  // With the referee's key and the spare, so that every desk stays logged in. Throws StorageError.
  void take_settings_from(db::Store& present) const;

 private:
  void forget_strange_folder(db::Store& copy, const std::filesystem::path& found_in);

  ScratchFolder scratch_;
  std::optional<std::int64_t> made_;
  std::vector<StoredGame> games_;
  std::optional<std::string> forgotten_folder_;
};

// A backup on this machine, or a database that was set aside.
struct KeptBackup {
  std::string file;
  std::int64_t at = 0;
  bool set_aside = false;
};
HERALDO_STRUCT(KeptBackup, file, at, set_aside)

// The latest first. What cannot be read is left out.
std::vector<KeptBackup> kept_backups(const std::filesystem::path& data_folder,
                                     const std::filesystem::path& backups_folder);

}  // namespace heraldo::app
