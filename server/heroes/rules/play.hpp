#pragma once

#include <vector>

#include "core/dice.hpp"
#include "heroes/apply/apply.hpp"

namespace heraldo::heroes {

// One command or timer being carried out. Each event takes effect as it is emitted, so the next step sees it,
// also through a `const Hero&` taken earlier.
class Play {
 public:
  Play(State& state, Moment moment, Dice& dice) : state_(state), moment_(std::move(moment)), dice_(dice) {}

  const State& state() const { return state_; }
  const HouseRules& rules() const { return state_.rules(); }
  const Hero& hero(const HeroId& id) const { return state().hero(id); }
  GameTime now() const { return moment_.time; }
  const Ref& ref() const { return moment_.ref; }

  int roll(const Die& die) { return dice_.roll(die); }
  int roll_d20(std::string_view purpose, int ordinal) {
    return roll({purpose, ordinal, rules().dice.battle});
  }

  void emit(Event event) {
    apply_event(state_, event, moment_);
    events_.push_back(std::move(event));
  }
  const std::vector<Event>& events() const { return events_; }

 private:
  State& state_;
  Moment moment_;
  Dice& dice_;
  std::vector<Event> events_;
};

}  // namespace heraldo::heroes
