#include "app/platform/posix.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <tuple>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

std::optional<dev_t> device_of(const fs::path& file) {
  struct stat status {};
  return stat(file.c_str(), &status) == 0 ? std::optional(status.st_dev) : std::nullopt;
}

}  // namespace

void prepare_process() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::min<rlim_t>(files.rlim_max, most_open_files());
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

FileLock::FileLock(const fs::path& file)
    : descriptor_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
  held_ = flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
}

FileLock::~FileLock() {
  close(descriptor_);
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
    found.push_back({each->ifa_name, text.data(), interface_kind(each->ifa_name, point_to_point)});
  }
  freeifaddrs(first);
  return found;
}

}  // namespace heraldo::app
