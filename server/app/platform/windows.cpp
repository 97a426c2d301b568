#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

// These need windows.h first.
#include <objbase.h>
#include <shellapi.h>

#include "app/platform/platform.hpp"

// A path's narrow strings are UTF-8 (see windows_paths.cpp), so paths also convert text for Windows.

namespace heraldo::app {
namespace {

namespace fs = std::filesystem;

// The screen too: most new laptops go into standby as soon as theirs turns off.
constexpr EXECUTION_STATE wide_awake = ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED;

}  // namespace

std::string_view system_name() {
  return "windows";
}

bool open_on_desktop(const std::string& url_or_folder) {
  const fs::path target(url_or_folder);
  SHELLEXECUTEINFOW order{.cbSize = sizeof(order),
                          .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                          .lpVerb = L"open",
                          .lpFile = target.c_str(),
                          .nShow = SW_SHOWNORMAL};
  const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  const bool opened = ShellExecuteExW(&order) != FALSE;
  if (SUCCEEDED(com)) CoUninitialize();
  return opened;
}

std::chrono::milliseconds uptime() {
  return std::chrono::milliseconds(GetTickCount64());
}

std::optional<std::string> environment_variable(const char* name) {
  const wchar_t* value = _wgetenv(fs::path(name).c_str());
  if (value == nullptr || *value == L'\0') return std::nullopt;
  return fs::path(value).string();
}

// A new file takes its rights from its folder, and the user's own folders are private already.
void keep_new_files_private() {}
void give_to_owner_of_its_folder(const fs::path& /*file*/) {}

fs::path mount_point_of(const fs::path& folder) {
  const fs::path whole = fs::canonical(folder);
  std::wstring top(whole.native().size() + MAX_PATH, L'\0');
  if (GetVolumePathNameW(whole.c_str(), top.data(), static_cast<DWORD>(top.size())) == FALSE) {
    throw fs::filesystem_error("no disk", folder, {static_cast<int>(GetLastError()), std::system_category()});
  }
  return top.c_str();
}

// Our image, like nearly every container, is Linux.
bool is_in_container() {
  return false;
}

bool seems_in_container() {
  return false;
}

// Not the roaming one, which a school's or a company's network copies about, file by file.
fs::path default_data_folder() {
  if (const auto local = environment_variable("LOCALAPPDATA")) return fs::path(*local) / "Heraldo";
  return "heraldo-data";
}

// A lock, and not a refusal to share the file: a virus scanner that had it open would pass for a server.
FileLock::FileLock(const fs::path& file)
    : descriptor_(_wopen(file.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _S_IREAD | _S_IWRITE)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
  held_ = LockFile(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor_)), 0, 0, 1, 0) != FALSE;
}

FileLock::~FileLock() {
  // Left to itself, Windows takes its time to free the lock of a closed file.
  if (held_) UnlockFile(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor_)), 0, 0, 1, 0);
  _close(descriptor_);
}

// The request is the calling thread's. No program can overrule what the user has set for the lid.
SleepInhibitor::SleepInhibitor() {
  SetThreadExecutionState(wide_awake);
}

SleepInhibitor::~SleepInhibitor() {
  SetThreadExecutionState(ES_CONTINUOUS);
}

bool SleepInhibitor::holds() {
  return SetThreadExecutionState(wide_awake) != 0;
}

std::optional<Battery> battery(const fs::path& /*supplies*/) {
  SYSTEM_POWER_STATUS power{};
  if (GetSystemPowerStatus(&power) == FALSE) return std::nullopt;
  // Where Windows does not know, it sets every bit of both.
  if ((power.BatteryFlag & BATTERY_FLAG_NO_BATTERY) != 0 || power.BatteryLifePercent > 100)
    return std::nullopt;
  return Battery{power.BatteryLifePercent, power.ACLineStatus == AC_LINE_ONLINE};
}

}  // namespace heraldo::app
