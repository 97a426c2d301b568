#include "app/upkeep/backups.hpp"

#include <array>
#include <ctime>

#include "app/data_folder.hpp"
#include "app/log.hpp"
#include "db/backup.hpp"

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view automatic_prefix = "heraldo-auto-";
constexpr std::size_t automatic_copies_kept = 12;

// The newest is named apart: a machine that boots with a stale date would sort it first.
void remove_old_copies(const fs::path& newest) {
  std::vector<fs::path> others;
  for (const fs::path& file : fs::directory_iterator(newest.parent_path())) {
    const bool automatic =
        file.filename().string().starts_with(automatic_prefix) && file.extension() == ".db";
    if (automatic && file != newest) others.push_back(file);
  }
  std::ranges::sort(others, std::greater());
  for (std::size_t index = automatic_copies_kept - 1; index < others.size(); ++index)
    fs::remove(others[index]);
}

}  // namespace

std::string file_stamp() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S", std::localtime(&now))};
}

Backups::Backups(net::Loop& loop, host::Host& host, fs::path data_folder)
    : loop_(loop), host_(host), data_folder_(std::move(data_folder)), last_try_(uptime()) {
  if (const auto kept = host.store().record(db::no_game, "server", "backups")) {
    const Json json = Json::parse(*kept);
    settings_ = {json.at("folder").get<std::string>(), std::chrono::seconds(json.at("seconds").get<int>())};
  }
  keep_watch();
}

void Backups::keep_watch() {
  make_if_due();
  loop_.after(std::chrono::seconds(1), [this] { keep_watch(); });
}

fs::path Backups::folder_for(const Settings& settings) const {
  return settings.folder.empty() ? data_folder_ / "backups" : settings.folder;
}

std::int64_t Backups::entries_played() const {
  std::int64_t entries = 0;
  for (const auto& [id, table] : host_.shelf().open_tables()) entries += table->timeline().last();
  return entries;
}

void Backups::make_if_due() {
  if (copying_ || interval() == std::chrono::seconds() || uptime() < last_try_ + interval()) return;
  last_try_ = uptime();
  const std::int64_t played = entries_played();
  // Printing and planning write no entry, but are done from an open desk.
  const bool watched = std::ranges::any_of(host_.shelf().open_tables(),
                                           [](const auto& each) { return !each.second->audience().empty(); });
  if (played == entries_copied_ && !watched && !problem_) return;
  entries_copied_ = played;
  copying_ = true;
  make(folder(), Kind::automatic, [this](const Outcome<Copy>& copy) {
    copying_ = false;
    note(copy);
  });
}

void Backups::make_now(Done done) {
  make(folder(), Kind::requested, [this, done = std::move(done)](const Outcome<Copy>& copy) {
    note(copy);
    done(copy);
  });
}

void Backups::configure(Settings settings, Done done) {
  // Left unnamed, the usual folder follows the data to another machine.
  if (settings.folder == folder_for({})) settings.folder.clear();
  const auto adopt = [this, settings, done = std::move(done)](const Outcome<Copy>& copy) {
    if (!copy) return done(copy);
    const Json json{{"folder", settings.folder.string()}, {"seconds", settings.interval.count()}};
    try {
      host_.commit([&] { host_.store().put(db::no_game, {"server", "backups", json.dump()}); });
    } catch (const db::StorageError& error) {
      return done(Refusal{"not_saved", error.what()});
    }
    settings_ = settings;
    note(copy);
    done(copy);
  };
  make(folder_for(settings), Kind::automatic, adopt);
}

void Backups::make(const fs::path& folder, Kind kind, Done done) {
  const std::string prefix(kind == Kind::automatic ? automatic_prefix : "heraldo-");
  const Copy copy{folder / (prefix + file_stamp() + ".db"), host_.date()};
  loop_.work([copy, kind, database = database_in(data_folder_), done = std::move(done)]() -> net::Task {
    const fs::path into = copy.file.parent_path();
    const auto failed = [&](const std::string& cause) {
      return [done, refusal = Refusal{"invalid", "cannot write to " + into.string() + ": " + cause}] {
        done(refusal);
      };
    };
    try {
      // Only the last level, so that a memory stick that was pulled out is missed, not made again.
      fs::create_directory(into);
      db::copy_database(database, copy.file);
      if (kind == Kind::automatic) remove_old_copies(copy.file);
    } catch (const fs::filesystem_error& error) {
      return failed(error.code().message());
    } catch (const std::exception& error) {
      return failed(error.what());
    }
    return [done, copy] { done(copy); };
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
