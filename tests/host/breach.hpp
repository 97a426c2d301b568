#pragma once

#include <stdexcept>
#include <string>

#include "core/json.hpp"
#include "core/text.hpp"

namespace heraldo::host {

// A promise of the host's that did not hold.
struct Breach : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void insist(bool holds, const char* complaint) {
  if (!holds) throw Breach(complaint);
}

inline void insist_on_same(const Json& expected, const Json& actual, const char* complaint) {
  if (expected == actual) return;
  throw Breach(std::string(complaint) + ": " + shorten(Json::diff(expected, actual).dump(), 600));
}

}  // namespace heraldo::host
