#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// All that is the operating system's own. CMake compiles the file here that is named after the system.

namespace heraldo::app {

// "linux", "windows" or "macos".
std::string_view system_name();

// Started with a window of its own, and not from a terminal. Never on Linux, whose desktop entry says `open`.
bool was_double_clicked();
// In the user's browser or file manager. False if there is none. It may take two seconds to find that out, so
// it is not for the game's thread.
bool open_on_desktop(const std::string& url_or_folder);

// Never jumps, and goes on while the machine sleeps.
std::chrono::milliseconds uptime();

// Milliseconds since 1970, by a clock that may be wrong and may jump.
inline std::int64_t wall_clock() {
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count();
}

// Lifts the limit on open files, and makes a full disk or a dead socket an error instead of a signal.
void prepare_process();
// The signals that ask the server to stop: Ctrl-C, the system's, and a closed terminal's.
std::vector<int> stop_signals();

// None if it is not set, or is empty.
std::optional<std::string> environment_variable(const char* name);

void keep_new_files_private();
// So that what `sudo heraldo` makes in a service's folder is the service's. Does nothing for other users.
void give_to_owner_of_its_folder(const std::filesystem::path& file);

// Where the disk that holds the folder is mounted. Throws std::filesystem::filesystem_error.
std::filesystem::path mount_point_of(const std::filesystem::path& folder);

// Set by our own image, whose network is never the LAN's.
bool is_in_container();
// Somebody else's container, which may or may not share the machine's network.
bool seems_in_container();

std::filesystem::path default_data_folder();

// Holds a file for this process alone, until it ends in any way.
class FileLock {
 public:
  // Throws std::system_error if the file cannot be made.
  explicit FileLock(const std::filesystem::path& file);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  bool is_held() const { return held_; }

 private:
  int descriptor_;
  bool held_ = false;
};

// Keeps the machine from sleeping, with its lid closed too, for as long as this and the process live.
class SleepInhibitor {
 public:
  SleepInhibitor();
  ~SleepInhibitor();
  SleepInhibitor(const SleepInhibitor&) = delete;
  SleepInhibitor& operator=(const SleepInhibitor&) = delete;

  // False where the system has no such thing, or has refused.
  bool holds();

 private:
#ifdef __APPLE__
  std::vector<std::uint32_t> assertions_;
#else
  int child_ = 0;
  int child_input_ = -1;
#endif
};

// A virtual adapter leads to a virtual machine or a container, and a tunnel to a VPN.
enum class InterfaceKind { wifi, cable, virtual_adapter, tunnel };

struct Interface {
  std::string name;
  std::string address;
  InterfaceKind kind = InterfaceKind::cable;
};

// Those that are up, with an IPv4 address other than loopback.
std::vector<Interface> network_interfaces();

struct Battery {
  int percent = 0;
  bool charging = false;
};

// All the machine's batteries, as one.
std::optional<Battery> battery(const std::filesystem::path& supplies = "/sys/class/power_supply");

}  // namespace heraldo::app
