#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <fstream>
#include <future>
#include <system_error>
#include <thread>
#include <tuple>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/platform/linux_interfaces.hpp"
#include "app/platform/platform.hpp"

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

std::string first_line_of(const fs::path& file) {
  std::string line;
  std::ifstream stream(file);
  std::getline(stream, line);
  return line;
}

std::optional<dev_t> device_of(const fs::path& file) {
  struct stat status {};
  return stat(file.c_str(), &status) == 0 ? std::optional(status.st_dev) : std::nullopt;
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

void prepare_process() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::vector<int> stop_signals() {
  // Under nohup SIGHUP is ignored already, so that the server outlives its terminal.
  if (std::signal(SIGHUP, SIG_IGN) == SIG_IGN) return {SIGINT, SIGTERM};
  return {SIGINT, SIGTERM, SIGHUP};
}

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

void keep_new_files_private() {
  umask(S_IRWXG | S_IRWXO);
}

void give_to_owner_of_its_folder(const fs::path& file) {
  struct stat folder {};
  if (geteuid() != 0 || stat(file.parent_path().c_str(), &folder) != 0 || folder.st_uid == 0) return;
  // It fails where there is no such file, and on a memory stick, whose files have no owners.
  std::ignore = lchown(file.c_str(), folder.st_uid, folder.st_gid);
}

fs::path mount_point_of(const fs::path& folder) {
  fs::path top = fs::canonical(folder);
  while (top.has_relative_path() && device_of(top.parent_path()) == device_of(top)) top = top.parent_path();
  return top;
}

bool is_in_container() {
  return std::getenv("HERALDO_IN_CONTAINER") != nullptr;
}

bool seems_in_container() {
  return access("/.dockerenv", F_OK) == 0 || access("/run/.containerenv", F_OK) == 0;
}

fs::path default_data_folder() {
  if (const auto data = environment_variable("XDG_DATA_HOME")) return fs::path(*data) / "heraldo";
  if (const auto home = environment_variable("HOME")) return fs::path(*home) / ".local/share/heraldo";
  return "heraldo-data";
}

FileLock::FileLock(const fs::path& file)
    : descriptor_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
  held_ = flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
}

FileLock::~FileLock() {
  close(descriptor_);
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

std::vector<Interface> network_interfaces() {
  std::vector<Interface> found;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool usable = (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
    if (!usable || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
              text.size());
    const bool point_to_point = (each->ifa_flags & IFF_POINTOPOINT) != 0;
    found.push_back({each->ifa_name, text.data(), linux_interface_kind(each->ifa_name, point_to_point)});
  }
  freeifaddrs(first);
  return found;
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
