#pragma once

#include <cstdint>
#include <random>

namespace heraldo {

// Seeded chance for bots, plans and tests, the same with every standard library. Not for a real game's dice.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // From 0 to count - 1, by rejection: the standard distributions differ between libraries.
  std::uint64_t below(std::uint64_t count) {
    const std::uint64_t biased = (0 - count) % count;
    std::uint64_t draw = engine_();
    while (draw < biased) draw = engine_();
    return draw % count;
  }

  int between(int least, int most) {
    return least + static_cast<int>(below(static_cast<std::uint64_t>(most - least) + 1));
  }

  // From 0 up to, but not including, 1.
  double fraction() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }

  bool chance(double probability) { return fraction() < probability; }

  template <class List>
  auto pick(const List& list) {
    return list[below(list.size())];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace heraldo
