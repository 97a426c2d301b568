#include "app/services/backup_files.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ctime>
#include <vector>

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view automatic_prefix = "heraldo-auto-";
constexpr std::string_view round_mark = "-r";
constexpr std::size_t automatic_copies_kept = 12;

// A machine with no clock boots with a stale date. So each time that the date goes back a new round begins,
// and the names alone give the order: heraldo-auto-2026-05-09-113000-r2.db is after all of the first round.
struct AutomaticBackup {
  std::int64_t round = 1;
  std::string stamp;
  fs::path file;
};

AutomaticBackup read_backup_name(const fs::path& file) {
  const std::string name = file.stem().string().substr(automatic_prefix.size());
  const std::size_t mark = name.find(round_mark);
  int round = 1;
  if (mark != std::string::npos) {
    std::from_chars(name.data() + mark + round_mark.size(), name.data() + name.size(), round);
  }
  return {round, name.substr(0, mark), file};
}

std::vector<AutomaticBackup> latest_first(const fs::path& folder) {
  std::vector<AutomaticBackup> found;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (file.filename().string().starts_with(automatic_prefix) && file.extension() == ".db") {
      found.push_back(read_backup_name(file));
    }
  }
  std::ranges::sort(found, std::greater(), [](const auto& each) { return std::tie(each.round, each.stamp); });
  return found;
}

}  // namespace

std::string file_stamp() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S", std::localtime(&now))};
}

std::string requested_backup_name() {
  return "heraldo-" + file_stamp() + ".db";
}

std::string automatic_backup_name(const fs::path& folder) {
  const std::vector<AutomaticBackup> earlier = latest_first(folder);
  const std::string stamp = file_stamp();
  std::int64_t round = 1;
  if (!earlier.empty()) round = earlier.front().round + (stamp < earlier.front().stamp ? 1 : 0);
  const std::string suffix = round == 1 ? "" : std::string(round_mark) + std::to_string(round);
  return std::string(automatic_prefix) + stamp + suffix + ".db";
}

void remove_old_backups(const fs::path& folder) {
  const std::vector<AutomaticBackup> all = latest_first(folder);
  // Windows keeps a file that some program has open. It goes the next time.
  std::error_code in_use;
  for (std::size_t index = automatic_copies_kept; index < all.size(); ++index) {
    fs::remove(all[index].file, in_use);
  }
  // Those that a crash cut off.
  for (const fs::path& file : fs::directory_iterator(folder)) {
    const bool is_unfinished = file.extension().string().starts_with(".part");
    if (is_unfinished && file.filename().string().starts_with(automatic_prefix)) fs::remove(file, in_use);
  }
}

}  // namespace heraldo::app
