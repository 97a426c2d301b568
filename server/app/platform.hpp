#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// All that is the operating system's own. platform.cpp is the one file to port.

namespace heraldo::app {

// Never jumps, and goes on while the machine sleeps.
std::chrono::milliseconds uptime();

// Lifts the limit on open files, keeps new files private, and makes a full disk or a dead socket an error
// instead of a signal.
void prepare_process();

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

struct Interface {
  std::string name;
  std::string address;
  bool tunnel = false;
};

// Those that are up, with an IPv4 address other than loopback.
std::vector<Interface> network_interfaces();

struct Battery {
  int percent = 0;
  bool charging = false;
};

std::optional<Battery> battery();

}  // namespace heraldo::app
