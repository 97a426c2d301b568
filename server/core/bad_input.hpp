#pragma once

#include <stdexcept>

namespace heraldo {

// Something from outside cannot be used. The message names the place and the cause, for a person to read.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace heraldo
