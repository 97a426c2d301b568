#include "core/diff.hpp"
#include "core/text.hpp"
#include "heroes/heroes_game.hpp"
#include "heroes/scenario/scenario.hpp"

namespace heraldo::heroes {
namespace {

struct StepFailed : std::runtime_error {
  StepFailed(const std::string& expected, const std::string& actual)
      : std::runtime_error("expected " + expected + ", actual " + actual) {}
};

class GivenDice final : public Dice {
 public:
  explicit GivenDice(std::vector<int> faces) : faces_(std::move(faces)) {}

  int roll(const Die& die) override {
    const std::string wanted = "a d" + std::to_string(die.sides) + " for " + std::string(die.purpose);
    if (used_ == faces_.size()) throw StepFailed(expectation(), "one more: " + wanted);
    const int face = faces_[used_++];
    if (face < 1 || face > die.sides) throw StepFailed("a die showing " + std::to_string(face), wanted);
    return face;
  }

  void finish() const {
    if (used_ < faces_.size()) throw StepFailed(expectation(), std::to_string(used_));
  }

 private:
  std::string expectation() const {
    return std::to_string(faces_.size()) + (faces_.size() == 1 ? " die" : " dice");
  }

  std::vector<int> faces_;
  std::size_t used_ = 0;
};

// Objects match by the keys given; lists and values exactly.
void match(const Json& expected, const Json& actual) {
  std::vector<Difference> differences = diff(&expected, &actual);
  std::ranges::sort(differences, {}, &Difference::path);
  for (const auto& [path, wanted, found] : differences) {
    if (wanted == nullptr) continue;
    throw StepFailed(heraldo::join(path, ".") + " = " + wanted->dump(),
                     found != nullptr ? found->dump() : "no such key");
  }
}

class Runner {
 public:
  // An event may be planned for the very start.
  explicit Runner(const State& start) : game_(start) {
    GivenDice none(std::vector<int>{});
    fire_timers(0s, none);
  }

  Json state() const { return view_of(game_, Viewer::referee(), now_); }

  void operator()(const Scenario::Command& step) {
    GivenDice dice(step.dice);
    const auto outcome = game_.decide(step.command, {now_, "step" + std::to_string(++commands_)}, dice);
    const std::string expected = step.refused ? "refused as " + step.code.value_or("anything") : "accepted";
    if (outcome && step.refused) throw StepFailed(expected, "accepted");
    if (!outcome && (!step.refused || step.code.value_or(outcome.refusal().code) != outcome.refusal().code)) {
      throw StepFailed(expected, "refused as " + outcome.refusal().code + ": " + outcome.refusal().message);
    }
    pass_time(0s, dice);
  }

  void operator()(const Scenario::Wait& step) {
    GivenDice dice(step.dice);
    pass_time(step.length, dice);
  }

  void operator()(const Scenario::Expect& step) const { match(step.state, state()); }

 private:
  void fire_timers(GameTime until, GivenDice& dice) {
    for (auto due = game_.next_deadline(); due && due->time <= until; due = game_.next_deadline()) {
      now_ = due->time;
      game_.fire(dice);
    }
  }

  void pass_time(GameTime length, GivenDice& dice) {
    const GameTime until = now_ + length;
    fire_timers(until, dice);
    if (game_.phase() == Phase::running) now_ = until;
    game_.check_invariants();
    dice.finish();
  }

  HeroesGame game_;
  GameTime now_{};
  int commands_ = 0;
};

}  // namespace

ScenarioResult run_scenario(const Scenario& scenario) {
  Runner runner(scenario.start);
  for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
    try {
      std::visit(runner, scenario.steps[index]);
    } catch (const StepFailed& failure) {
      return {runner.state(), "step " + std::to_string(index + 1) + ": " + failure.what()};
    }
  }
  return {runner.state(), std::nullopt};
}

}  // namespace heraldo::heroes
