#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <fstream>
#include <future>
#include <limits>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/platform/linux_interfaces.hpp"
#include "app/platform/posix.hpp"

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

std::string first_line_of(const fs::path& file) {
  std::string line;
  std::ifstream stream(file);
  std::getline(stream, line);
  return line;
}

// Starts a program that reads `input`, if any, and has nothing else of ours: it outlives our terminal.
// Returns 0 if there is no such program.
pid_t spawn(std::vector<const char*> words, std::optional<int> input = {}) {
  words.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (input) posix_spawn_file_actions_adddup2(&actions, *input, STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_RDWR, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  if (!input) posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDIN_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, words[0], &actions, &attributes, const_cast<char**>(words.data()), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? child : 0;
}

}  // namespace

std::string_view system_name() {
  return "linux";
}

bool was_double_clicked() {
  return false;
}

bool open_on_desktop(const std::string& url_or_folder) {
  const pid_t child = spawn({"xdg-open", url_or_folder.c_str()});
  if (child == 0) return false;
  std::packaged_task<bool()> succeeds([child] {
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
  });
  std::future<bool> opened = succeeds.get_future();
  std::thread(std::move(succeeds)).detach();
  // On some desktops xdg-open lasts as long as the browser that it has started.
  return opened.wait_for(std::chrono::seconds(2)) == std::future_status::timeout || opened.get();
}

std::chrono::milliseconds uptime() {
  timespec time{};
  clock_gettime(CLOCK_BOOTTIME, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::milliseconds(time.tv_nsec / 1'000'000);
}

fs::path default_data_folder() {
  if (const auto data = environment_variable("XDG_DATA_HOME")) return fs::path(*data) / "heraldo";
  if (const auto home = environment_variable("HOME")) return fs::path(*home) / ".local/share/heraldo";
  return "heraldo-data";
}

// systemd holds off sleep while `cat` runs, and `cat` ends when our end of its input closes, even by SIGKILL.
SleepInhibitor::SleepInhibitor() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return;
  child_input_ = ends[1];
  child_ = spawn({"systemd-inhibit", "--what=sleep:idle:handle-lid-switch", "--who=Heraldo",
                  "--why=A game is being played", "cat"},
                 ends[0]);
  close(ends[0]);
}

SleepInhibitor::~SleepInhibitor() {
  if (child_input_ >= 0) close(child_input_);
  if (child_ == 0) return;
  kill(child_, SIGKILL);
  waitpid(child_, nullptr, 0);
}

bool SleepInhibitor::holds() {
  if (child_ != 0 && waitpid(child_, nullptr, WNOHANG) != 0) child_ = 0;
  return child_ != 0;
}

std::uint64_t most_open_files() {
  return std::numeric_limits<std::uint64_t>::max();
}

InterfaceKind interface_kind(const std::string& name, bool point_to_point) {
  return linux_interface_kind(name, point_to_point);
}

std::optional<Battery> battery(const fs::path& supplies) {
  double left = 0;
  double whole = 0;
  bool draining = false;
  std::error_code none_there;
  for (const auto& supply : fs::directory_iterator(supplies, none_there)) {
    const auto read = [&](const char* name) { return first_line_of(supply.path() / name); };
    const auto number = [&](const char* name) { return std::atof(read(name).c_str()); };
    // A wireless mouse has a battery too, whose scope is "Device".
    if (read("type") != "Battery" || read("scope") == "Device" || read("present") == "0") continue;
    // Of two, one at a time is drained, and the other says "Unknown" or "Not charging".
    if (read("status") == "Discharging") draining = true;
    if (read("capacity").empty()) continue;
    const double size = std::max({number("energy_full"), number("charge_full"), 1.0});
    left += size * std::clamp(number("capacity"), 0.0, 100.0);
    whole += size;
  }
  if (whole == 0) return std::nullopt;
  return Battery{static_cast<int>(std::lround(left / whole)), !draining};
}

}  // namespace heraldo::app
