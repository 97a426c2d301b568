#include <cstdlib>
#include <set>

#include <doctest/doctest.h>

#include "heroes/events/event.hpp"
#include "monkey.hpp"
#include "tests/support/sanitized.hpp"
#include "view_checks.hpp"

namespace heraldo::heroes {
namespace {

class CountedDice final : public Dice {
 public:
  explicit CountedDice(std::uint64_t seed) : dice_(seed) {}

  int roll(const Die& die) override {
    // A name used twice would show the same face twice in a real game.
    REQUIRE(names.emplace(die.purpose, die.ordinal).second);
    return dice_.roll(die);
  }

  std::set<std::pair<std::string, int>> names;

 private:
  PracticeDice dice_;
};

// Plays one game at random, and checks each step. Rendering is slow, so the views get one step in `stride`.
class RandomPlay {
 public:
  RandomPlay(std::uint64_t seed, int stride, std::set<std::string>& seen)
      : monkey_(seed), dice_(seed), stride_(stride), seen_(seen) {
    give({"create", {{"rules", monkey_.house_rules()}}});
    for (const char* hero : {"ana", "bru", "cai", "dio"}) give({.verb = "join", .seat = hero});
    give({"deal"});
    give({"start"});
    for (const char* hero : {"ana", "bru", "cai", "dio"}) {
      give(command_from(monkey_.rich_hero(game_.state().hero(hero))));
    }
    for (const CityId city : every<CityId>()) give(command_from(monkey_.rich_city(city)));
  }

  void play(int steps) {
    for (int step = 0; step < steps && game_.phase() != Phase::ended; ++step) {
      pass_time(std::chrono::seconds(monkey_.random().between(0, 12)));
      give(command_from(monkey_.next_step(game_.state())));
    }
    REQUIRE(pages_of(folded_) == pages_of(game_));
    REQUIRE(folded_.next_deadline() == game_.next_deadline());
  }

 private:
  void give(const GameCommand& command) {
    INFO(command.seat, " ", command.verb, " ", command.fields.dump());
    const HeroesGame earlier = game_;
    const Moment moment{now_, std::to_string(++commands_)};
    dice_.names.clear();
    const auto outcome = game_.decide(command, moment, dice_);
    if (!command.seat.empty() && command.verb != "join") {
      check_can_foretold(earlier, command, outcome ? "ok" : outcome.refusal().code);
    }
    if (outcome) return check_change(earlier, *outcome, moment);
    REQUIRE(dice_.names.empty());
    REQUIRE(game_.state() == earlier.state());
  }

  void pass_time(GameTime length) {
    const GameTime until = now_ + length;
    for (auto due = game_.next_deadline(); due && due->time <= until; due = game_.next_deadline()) {
      REQUIRE(due->time >= now_);
      now_ = due->time;
      const HeroesGame earlier = game_;
      dice_.names.clear();
      check_change(earlier, game_.fire(dice_), *due);
    }
    if (game_.phase() == Phase::running) now_ = until;
  }

  void check_change(const HeroesGame& earlier, const Json& events, const Moment& moment) {
    const std::string stored = events.dump();
    INFO(stored);
    for (const Json& event : events) seen_.insert(event.value("type", ""));
    game_.check_invariants();
    folded_.fold(Json::parse(stored), moment);
    if (++changes_ % stride_ != 0) return;

    const Pages pages = pages_of(game_);
    check_changed_parts_cover(game_, earlier, pages, pages_of(earlier));
    const State& state = game_.state();
    if (state.phase == Phase::lobby || state.phase == Phase::ended) return;
    check_secrets_kept(state, state.heroes[static_cast<std::size_t>(commands_) % state.heroes.size()].id);
  }

  Monkey monkey_;
  CountedDice dice_;
  int stride_;
  std::set<std::string>& seen_;
  HeroesGame game_;
  HeroesGame folded_;  // knows only the stored events
  GameTime now_{};
  int commands_ = 0;
  int changes_ = 0;
};

template <class... E>
std::set<std::string> types_of(const std::variant<E...>& /*tag*/) {
  return {std::string(tag_of<E>)...};
}

// HERALDO_SEEDS=N plays that many games instead, with the views checked at every step.
TEST_CASE("random play keeps the invariants, the journal, the views and the secrets true") {
  const char* soak = std::getenv("HERALDO_SEEDS");
  const std::uint64_t usual_games = is_sanitized ? 5 : 30;
  const std::uint64_t games = soak != nullptr ? std::stoull(soak) : usual_games;
  std::set<std::string> seen;
  for (std::uint64_t seed = 1; seed <= games; ++seed) {
    CAPTURE(seed);
    RandomPlay(seed, soak != nullptr ? 1 : 29, seen).play(200);
  }
  if (is_sanitized) return;
  for (const std::string& type : types_of(Event{})) CHECK_MESSAGE(seen.contains(type), "never came: ", type);
}

TEST_CASE("a stored event that lacks a building or a side's skills is refused") {
  Json corrected = CityCorrected();
  CHECK_NOTHROW(load_event(corrected));
  corrected["buildings"].erase("walls");
  CHECK_THROWS_WITH(load_event(corrected), doctest::Contains("'walls' not found"));

  Json joined = Joined{.hero = "ana", .wish = {.skills_by_side = SkillsBySide()}};
  CHECK_NOTHROW(load_event(joined));
  joined["wish"]["skills_by_side"].erase("evil");
  CHECK_THROWS_WITH(load_event(joined), doctest::Contains("'evil' not found"));
}

TEST_CASE("stored house rules take the book's value for any that they lack") {
  const Json stored = parse_json(R"({"cooldowns": {}, "bonuses": {}, "creatures": {}})");
  CHECK(Json(stored.get<HouseRules>()) == Json(HouseRules()));
}

TEST_CASE("an event of an unknown type is refused, never skipped") {
  HeroesGame game;
  CHECK_THROWS_WITH(game.fold(parse_json(R"([{"type": "eclipse"}])"), {}), "unknown event eclipse");
}

TEST_CASE("the invariants notice a broken state") {
  const State sound =
      Match::running(R"({"heroes": {"ana": {"side": "good"}, "bru": {"side": "evil"}}})").state();
  const auto breaks = [&](auto damage) {
    State state = sound;
    damage(state, state.hero("ana"));
    CHECK_THROWS_AS(HeroesGame(state).check_invariants(), std::logic_error);
  };
  breaks([](State&, Hero& hero) { hero.star = 1; });
  breaks([](State& state, Hero&) { state.field.artifacts.take(1); });
  breaks([](State&, Hero& hero) { hero.resources.raw = 2; });
  breaks([](State&, Hero& hero) { hero.army[1] = -1; });
  breaks([](State&, Hero& hero) { hero.entrenched = CityId::east; });
  breaks([](State&, Hero& hero) { hero.status = Status::frozen; });
  breaks([](State& state, Hero&) { state.cities[CityId::west].buildings[Building::altar] = 2; });
}

}  // namespace
}  // namespace heraldo::heroes
