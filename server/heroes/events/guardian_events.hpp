#pragma once

#include "heroes/events/describe_event.hpp"
#include "heroes/model/guardian.hpp"

// `guardian` is a key. The steps of a guardian's battles are those of any other.

namespace heraldo::heroes {

struct GuardianAdded {
  GuardianPlan plan;
};
HEROES_EVENT(GuardianAdded, "guardian_added", plan)

struct GuardianChanged {
  GuardianPlan plan;
};
HEROES_EVENT(GuardianChanged, "guardian_changed", plan)

struct GuardianRemoved {
  std::string guardian;
  std::string name;
};
HEROES_EVENT(GuardianRemoved, "guardian_removed", guardian, name)

struct GuardianFell {
  std::string guardian;
  std::string name;
  std::optional<GameTime> until_ms;  // none: for good
};
HEROES_EVENT(GuardianFell, "guardian_fell", guardian, name, until_ms)

struct GuardianReturned {
  std::string guardian;
  std::string name;
};
HEROES_EVENT(GuardianReturned, "guardian_returned", guardian, name)

struct PrizeTaken {
  HeroId hero;
  int resources = 0;
  std::vector<int> artifacts;
};
HEROES_EVENT(PrizeTaken, "prize_taken", hero, resources, artifacts)

using GuardianEvent =
    std::variant<GuardianAdded, GuardianChanged, GuardianRemoved, GuardianFell, GuardianReturned, PrizeTaken>;

}  // namespace heraldo::heroes
