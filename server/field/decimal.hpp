#pragma once

#include <cmath>
#include <string>

namespace heraldo::field {

// To a tenth at most, with no trailing zero.
inline std::string decimal(double value) {
  const long long tenths = std::llround(std::abs(value) * 10);
  const std::string sign = value < 0 && tenths > 0 ? "-" : "";
  const std::string decimal = tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10);
  return sign + std::to_string(tenths / 10) + decimal;
}

// Rounded down, so that 100 means all.
inline std::string whole_percent(double share) {
  return std::to_string(static_cast<int>(100 * share + 1e-6));
}

}  // namespace heraldo::field
