#include <algorithm>
#include <climits>
#include <ctime>
#include <memory>
#include <type_traits>

#include <CoreFoundation/CoreFoundation.h>
#include <CoreServices/CoreServices.h>
#include <IOKit/ps/IOPSKeys.h>
#include <IOKit/ps/IOPowerSources.h>
#include <IOKit/pwr_mgt/IOPMLib.h>
#include <SystemConfiguration/SystemConfiguration.h>

#include "app/platform/posix.hpp"

namespace heraldo::app {
namespace {

struct Release {
  void operator()(CFTypeRef object) const { CFRelease(object); }
};

// For what a function with Create or Copy in its name returns.
template <class Reference>
using Owned = std::unique_ptr<std::remove_pointer_t<Reference>, Release>;

// CFEqual crashes on a null.
bool are_equal(CFTypeRef one, CFTypeRef other) {
  return one != nullptr && other != nullptr && CFEqual(one, other);
}

int number_in(CFDictionaryRef dictionary, CFStringRef key) {
  int number = 0;
  if (const auto value = static_cast<CFNumberRef>(CFDictionaryGetValue(dictionary, key))) {
    CFNumberGetValue(value, kCFNumberIntType, &number);
  }
  return number;
}

// Wi-Fi and cable are both called en0, en1 and so on.
bool is_wifi(const std::string& name) {
  const Owned<CFStringRef> wanted(CFStringCreateWithCString(nullptr, name.c_str(), kCFStringEncodingUTF8));
  const Owned<CFArrayRef> all(SCNetworkInterfaceCopyAll());
  for (CFIndex index = 0; all && index < CFArrayGetCount(all.get()); ++index) {
    const auto each = static_cast<SCNetworkInterfaceRef>(CFArrayGetValueAtIndex(all.get(), index));
    if (are_equal(SCNetworkInterfaceGetBSDName(each), wanted.get())) {
      return are_equal(SCNetworkInterfaceGetInterfaceType(each), kSCNetworkInterfaceTypeIEEE80211);
    }
  }
  return false;
}

}  // namespace

std::string_view system_name() {
  return "macos";
}

// The Finder runs a program in a shell in Terminal, as a person would. So the package has a script to click.
bool was_double_clicked() {
  return false;
}

bool open_on_desktop(const std::string& url_or_folder) {
  const auto* bytes = reinterpret_cast<const UInt8*>(url_or_folder.data());
  const auto length = static_cast<CFIndex>(url_or_folder.size());
  const Owned<CFURLRef> url(
      url_or_folder.starts_with('/')
          ? CFURLCreateFromFileSystemRepresentation(nullptr, bytes, length, true)
          : CFURLCreateWithBytes(nullptr, bytes, length, kCFStringEncodingUTF8, nullptr));
  return url && LSOpenCFURLRef(url.get(), nullptr) == noErr;
}

// Unlike Linux's clock of that name, this one goes on during sleep.
std::chrono::milliseconds uptime() {
  return std::chrono::milliseconds(clock_gettime_nsec_np(CLOCK_MONOTONIC_RAW) / 1'000'000);
}

std::filesystem::path default_data_folder() {
  const auto home = environment_variable("HOME");
  return home ? std::filesystem::path(*home) / "Library/Application Support/Heraldo" : "heraldo-data";
}

// The second counts on mains power only. On its battery, a Mac with its lid closed sleeps regardless.
SleepInhibitor::SleepInhibitor() {
  for (CFStringRef kind :
       {kIOPMAssertionTypePreventUserIdleSystemSleep, kIOPMAssertionTypePreventSystemSleep}) {
    IOPMAssertionID assertion = kIOPMNullAssertionID;
    const IOReturn result =
        IOPMAssertionCreateWithName(kind, kIOPMAssertionLevelOn, CFSTR("A game is being played"), &assertion);
    if (result == kIOReturnSuccess) assertions_.push_back(assertion);
  }
}

SleepInhibitor::~SleepInhibitor() {
  for (const IOPMAssertionID assertion : assertions_) IOPMAssertionRelease(assertion);
}

bool SleepInhibitor::holds() {
  return !assertions_.empty();
}

std::uint64_t most_open_files() {
  return OPEN_MAX;
}

InterfaceKind interface_kind(const std::string& name, bool point_to_point) {
  if (point_to_point) return InterfaceKind::tunnel;
  if (!name.starts_with("en")) return InterfaceKind::virtual_adapter;
  return is_wifi(name) ? InterfaceKind::wifi : InterfaceKind::cable;
}

// A Mac has one at most.
std::optional<Battery> battery(const std::filesystem::path& /*supplies*/) {
  const Owned<CFTypeRef> power(IOPSCopyPowerSourcesInfo());
  const Owned<CFArrayRef> sources(power ? IOPSCopyPowerSourcesList(power.get()) : nullptr);
  for (CFIndex index = 0; sources && index < CFArrayGetCount(sources.get()); ++index) {
    const CFDictionaryRef source =
        IOPSGetPowerSourceDescription(power.get(), CFArrayGetValueAtIndex(sources.get(), index));
    if (source == nullptr) continue;
    const CFTypeRef type = CFDictionaryGetValue(source, CFSTR(kIOPSTypeKey));
    const int whole = number_in(source, CFSTR(kIOPSMaxCapacityKey));
    if (!are_equal(type, CFSTR(kIOPSInternalBatteryType)) || whole <= 0) continue;
    const int percent = 100 * number_in(source, CFSTR(kIOPSCurrentCapacityKey)) / whole;
    const CFTypeRef supply = CFDictionaryGetValue(source, CFSTR(kIOPSPowerSourceStateKey));
    return Battery{std::clamp(percent, 0, 100), are_equal(supply, CFSTR(kIOPSACPowerValue))};
  }
  return std::nullopt;
}

}  // namespace heraldo::app
