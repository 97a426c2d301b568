#include "app/services/backups.hpp"

#include "app/services/backup_files.hpp"
#include "app/services/data_folder.hpp"
#include "app/services/logging.hpp"
#include "core/reader.hpp"
#include "db/backup.hpp"

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

// A memory stick that was pulled out may leave an empty folder behind, on the machine's own disk.
fs::path demand_same_disk(const fs::path& folder, const fs::path& known_disk) {
  fs::path disk = mount_point_of(folder);
  if (!known_disk.empty() && disk != known_disk) {
    throw std::runtime_error("it is no longer on the disk that was at " + known_disk.string());
  }
  return disk;
}

}  // namespace

Backups::Backups(net::Loop& loop, host::Host& host, fs::path data_folder)
    : loop_(loop), host_(host), data_folder_(std::move(data_folder)), last_try_(uptime()) {
  if (const auto kept = host.store().record(db::no_game, "server", "backups"))
    settings_ = read_settings(*kept);
  keep_watch();
}

Backups::Settings Backups::read_settings(std::string_view record) {
  const Json json = parse_json(record);
  Fields fields = Value(json).fields();
  const auto disk = fields.optional("disk");
  return {fields.required("folder").text(0, record.size()),
          std::chrono::seconds(fields.required("seconds").integer(0, longest_interval)),
          disk ? disk->text(0, record.size()) : ""};
}

void Backups::keep_watch() {
  make_if_due();
  loop_.after(std::chrono::seconds(1), [this] { keep_watch(); });
}

fs::path Backups::folder_for(const Settings& settings) const {
  return settings.folder.empty() ? usual_folder(data_folder_) : settings.folder;
}

std::int64_t Backups::entries_played() const {
  std::int64_t entries = 0;
  for (const auto& [id, live] : host_.games().all()) entries += live->timeline().last();
  return entries;
}

void Backups::make_if_due() {
  if (copying_ || interval() == std::chrono::seconds() || uptime() < last_try_ + interval()) return;
  last_try_ = uptime();
  const std::int64_t played = entries_played();
  // Printing and planning write no entry, but are done from an open desk.
  const bool watched = std::ranges::any_of(
      host_.games().all(), [](const auto& each) { return !each.second->subscribers().empty(); });
  if (played == entries_copied_ && !watched && !problem_) return;
  entries_copied_ = played;
  copying_ = true;
  make(settings_, Kind::automatic, [this](const Outcome<Copy>& copy) {
    copying_ = false;
    note(copy);
  });
}

void Backups::make_now(Done done) {
  make(settings_, Kind::requested, [this, done = std::move(done)](const Outcome<Copy>& copy) {
    note(copy);
    done(copy);
  });
}

void Backups::configure(Settings settings, Done done) {
  // Left unnamed, the usual folder follows the data to another machine.
  if (settings.folder == folder_for({})) settings.folder.clear();
  auto adopt = [this, settings, done = std::move(done)](const Outcome<Copy>& copy) mutable {
    if (!copy) return done(copy);
    if (!settings.folder.empty()) settings.disk = copy->disk;
    const Json json{{"folder", settings.folder.string()},
                    {"seconds", settings.interval.count()},
                    {"disk", settings.disk.string()}};
    try {
      host_.commit([&] { host_.store().put(db::no_game, {"server", "backups", json.dump()}); });
    } catch (const db::StorageError& error) {
      return done(Refusal{"not_saved", error.what()});
    }
    settings_ = settings;
    note(copy);
    done(copy);
  };
  make(settings, Kind::first, std::move(adopt));
}

void Backups::make(const Settings& settings, Kind kind, Done done) {
  loop_.work("backups",
             [settings, kind, into = folder_for(settings), date = host_.date(),
              database = database_in(data_folder_), done = std::move(done)]() -> net::Task {
               const auto failed = [&](const std::string& cause, const char* obstacle) {
                 const Refusal refusal{
                     "invalid", "cannot write to " + into.string() + ": " + cause, {{"obstacle", obstacle}}};
                 return [done, refusal] { done(refusal); };
               };
               try {
                 // A chosen folder is made only once, so that a memory stick that was pulled out is missed.
                 const bool may_make_folder = kind == Kind::first || settings.folder.empty();
                 // Windows calls it an error to make a folder that is the top of a disk, such as E:\ for a
                 // stick.
                 if (may_make_folder && !fs::is_directory(into) && fs::create_directory(into))
                   give_to_owner_of_its_folder(into);
                 const fs::path disk = demand_same_disk(into, settings.disk);
                 const bool requested = kind == Kind::requested;
                 const Copy copy{into / (requested ? requested_backup_name() : automatic_backup_name(into)),
                                 date, disk};
                 db::copy_database(database, copy.file, date);
                 if (!requested) remove_old_backups(into);
                 return [done, copy] { done(copy); };
               } catch (const fs::filesystem_error& error) {
                 const bool absent = error.code() == std::errc::no_such_file_or_directory;
                 return failed(error.code().message(), absent ? "no_folder" : "unwritable_folder");
               } catch (const std::exception& error) {
                 return failed(error.what(), "unwritable_folder");
               }
             });
}

void Backups::note(const Outcome<Copy>& copy) {
  if (copy) {
    latest_ = *copy;
    problem_.reset();
    return;
  }
  if (!problem_) log_warning("The backup failed: " + copy.refusal().message);
  problem_ = copy.refusal().message;
}

}  // namespace heraldo::app
