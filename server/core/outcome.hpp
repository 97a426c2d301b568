#pragma once

#include <string>
#include <variant>

#include "core/json.hpp"

namespace heraldo {

// Why a command was not carried out. The pages word it from `code` and `details`; `message` is for
// programmers.
struct Refusal {
  std::string code;
  std::string message;
  Json details = nullptr;
};

// A value, or the refusal that came instead.
template <class T>
class [[nodiscard]] Outcome {
 public:
  Outcome(T value) : held_(std::in_place_index<0>, std::move(value)) {}
  Outcome(Refusal refusal) : held_(std::in_place_index<1>, std::move(refusal)) {}

  explicit operator bool() const { return held_.index() == 0; }
  T& operator*() { return std::get<0>(held_); }
  const T& operator*() const { return std::get<0>(held_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Refusal& refusal() const { return std::get<1>(held_); }

 private:
  std::variant<T, Refusal> held_;
};

}  // namespace heraldo
