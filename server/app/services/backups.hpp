#pragma once

#include "host/host.hpp"
#include "net/loop.hpp"

namespace heraldo::app {

// Copies the database to a folder, on request and at intervals while a game is in use.
class Backups {
 public:
  struct Settings {
    std::filesystem::path folder;        // empty for the usual one, inside the data folder
    std::chrono::seconds interval{300};  // zero for no automatic backups
    std::filesystem::path disk;          // where a chosen folder's disk was mounted, if that is known
  };

  struct Copy {
    std::filesystem::path file;
    host::Date at = 0;
    std::filesystem::path disk;
  };

  using Done = std::function<void(const Outcome<Copy>&)>;

  Backups(net::Loop& loop, host::Host& host, std::filesystem::path data_folder);

  static constexpr int longest_interval = 24 * 60 * 60;
  // From their record in the database. Throws BadInput.
  static Settings read_settings(std::string_view record);
  static std::filesystem::path usual_folder(const std::filesystem::path& data) { return data / "backups"; }

  std::filesystem::path folder() const { return folder_for(settings_); }
  std::chrono::seconds interval() const { return settings_.interval; }
  const std::optional<Copy>& latest() const { return latest_; }
  // Why the latest try failed, if it did.
  const std::optional<std::string>& problem() const { return problem_; }

  void make_now(Done done);
  // The settings hold only if a first copy can be made with them.
  void configure(Settings settings, Done done);

 private:
  enum class Kind { first, automatic, requested };

  std::filesystem::path folder_for(const Settings& settings) const;
  std::int64_t entries_played() const;
  void keep_watch();
  void make_if_due();
  void make(const Settings& settings, Kind kind, Done done);
  void note(const Outcome<Copy>& copy);

  net::Loop& loop_;
  host::Host& host_;
  std::filesystem::path data_folder_;
  Settings settings_;
  std::optional<Copy> latest_;
  std::optional<std::string> problem_;
  host::Uptime last_try_;
  std::int64_t entries_copied_ = 0;
  bool copying_ = false;
};

}  // namespace heraldo::app
