#include "core/random.hpp"

#include <set>

#include <doctest/doctest.h>

namespace heraldo {
namespace {

TEST_CASE("a seed gives the same draws with every standard library") {
  // The standard fixes the 10,000th output of its generator, from this seed, at 9981545732273789042.
  Random random(5489);
  for (int draw = 1; draw < 10'000; ++draw) random.fraction();
  CHECK(random.below(1'000'000) == 789'042);
}

TEST_CASE("a range takes in both its ends, and no more") {
  Random random(1);
  std::set<int> drawn;
  for (int draw = 0; draw < 200; ++draw) drawn.insert(random.between(-1, 2));
  CHECK(drawn == std::set{-1, 0, 1, 2});
}

}  // namespace
}  // namespace heraldo
