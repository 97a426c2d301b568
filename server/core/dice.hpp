#pragma once

#include <string_view>

#include "core/random.hpp"

namespace heraldo {

// Names a die among all that one command, and the timers that follow from it, may roll. Equal names give
// equal faces: that is how a die survives a void, and why the rules must never use one name twice.
struct Die {
  std::string_view purpose;
  int ordinal = 0;
  int sides = 0;
};

// The rules' only source of chance.
class Dice {
 public:
  virtual ~Dice() = default;
  // From 1 to die.sides.
  virtual int roll(const Die& die) = 0;
};

// For games that do not count: simulations, previews and tests.
class PracticeDice final : public Dice {
 public:
  explicit PracticeDice(std::uint64_t seed) : random_(seed) {}
  int roll(const Die& die) override { return random_.between(1, die.sides); }

 private:
  Random random_;
};

}  // namespace heraldo
