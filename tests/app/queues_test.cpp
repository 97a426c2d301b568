#include "app/services/simulation/queues.hpp"

#include <doctest/doctest.h>

namespace heraldo::app {
namespace {

using namespace std::chrono_literals;

std::vector<Visit> arriving_together(std::size_t children) {
  return std::vector<Visit>(children, {.at = 0s, .takes = 10s});
}

TEST_CASE("of ten who come at once, each marshal serves four within half a minute") {
  CHECK(kept_waiting(arriving_together(10), 1) == 6);
  CHECK(kept_waiting(arriving_together(10), 2) == 2);
  CHECK(kept_waiting(arriving_together(10), 3) == 0);
}

TEST_CASE("a line that has emptied holds up nobody") {
  std::vector<Visit> visits = arriving_together(5);
  visits.push_back({.at = 50s, .takes = 10s});
  CHECK(kept_waiting(visits, 1) == 1);
}

TEST_CASE("a post gets the fewest marshals that serve nine in ten in time, and so does its twin") {
  Queues queues;
  queues.add_game({{"west", {"home", arriving_together(9)}},
                   {"east", {"home", arriving_together(3)}},
                   {"middle", {"middle", arriving_together(1)}}});
  const auto posts = queues.staffing();
  CHECK(posts.at("west").marshals == 2);
  CHECK(posts.at("west").kept_waiting == doctest::Approx(1.0 / 12));
  CHECK(posts.at("east").marshals == 2);
  CHECK(posts.at("east").visits == 6);
  CHECK(posts.at("middle").marshals == 1);
}

}  // namespace
}  // namespace heraldo::app
