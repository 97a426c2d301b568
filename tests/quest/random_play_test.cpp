#include <set>
#include <tuple>

#include "core/lists.hpp"
#include "quest/bots/bots.hpp"
#include "tests/quest/test_game.hpp"
#include "tests/support/sanitized.hpp"

namespace heraldo::quest {
namespace {

// Fails if one command and its timers ask for the same die twice.
class StrictDice final : public Dice {
 public:
  explicit StrictDice(std::uint64_t seed) : practice_(seed) {}

  int roll(const Die& die) override {
    REQUIRE(asked_.emplace(ref, die.purpose, die.ordinal, die.sides).second);
    return practice_.roll(die);
  }
  std::size_t rolled() const { return asked_.size(); }

  Ref ref;

 private:
  PracticeDice practice_;
  std::set<std::tuple<Ref, std::string, int, int>> asked_;
};

// A view without the pack, which never changes in play.
Json sight_of_play(const Game& game, const Viewer& viewer) {
  Json view;
  for (const Part& part : game.parts(&game)) {
    const Sight sight = sight_of(game, part, viewer);
    if (sight != Sight::none) place_of(view, part) = game.render(part, sight);
  }
  return view;
}

bool are_alike(const QuestGame& one, const QuestGame& other) {
  const State& left = one.state();
  const State& right = other.state();
  return left.decks == right.decks && left.owed.size() == right.owed.size() &&
         left.serial.used == right.serial.used && one.next_deadline() == other.next_deadline() &&
         sight_of_play(one, Viewer::referee()) == sight_of_play(other, Viewer::referee());
}

// The same game, but for the cards in one hand: each is another of the same back, as is the one on offer.
QuestGame with_other_hand(State state, const SeatId& hero) {
  for (CardId& card : state.hands.at(hero)) {
    for (const auto& [id, other] : state.pack().cards) {
      if (id == card || other.deck != state.pack().card(card).deck || other.is_omen()) continue;
      std::replace(state.decks[other.deck].begin(), state.decks[other.deck].end(), id, card);
      card = id;
      break;
    }
  }
  if (state.offer && state.offer->to == hero) state.offer->give = "another";
  return QuestGame(state);
}

// Bots, absences and nonsense at one table, with a second game that only folds the events.
class RandomGame {
 public:
  RandomGame(std::uint64_t seed, std::set<std::string>& types) : random_(seed), dice_(seed), types_(types) {
    const Json rules = seed % 2 == 0 ? Json::object() : Json{{"pack", plain_pack()}};
    REQUIRE(send("", {{"do", "create"}, {"rules", rules}}));
    if (seed % 5 == 0) {
      REQUIRE(send("stray", {{"do", "join"}}));
      REQUIRE(send("", {{"do", "remove"}, {"hero", "stray"}, {"reason", "Joined twice"}}));
    }
    for (std::size_t index = 0; index < 2 + seed % 3; ++index) REQUIRE(send(seats[index], {{"do", "join"}}));
    for (const char* verb : {"start", "pause", "resume"}) REQUIRE(send("", {{"do", verb}}));
  }

  void play_to_the_end() {
    while (const auto deadline = live_.next_deadline()) {
      const State& state = live_.state();
      const SeatId anyone = random_.pick(state.table.players).hero;
      if (random_.chance(0.1)) check_secrecy(anyone);
      if (random_.chance(0.1)) {
        dice_.ref = deadline->ref;
        now_ = deadline->time;
        follow(live_.fire(dice_), *deadline);
      } else if (random_.chance(0.2) && !sent_.empty()) {
        try_old_command(anyone);
      } else {
        const SeatId hero = random_.pick(state.table.question.value_or(Question{}).waiting);
        const BotStyle style = random_.chance(0.75) ? BotStyle::sensible : BotStyle::random;
        sent_.emplace_back(bot_answer(style, state.view_for(hero), random_));
        REQUIRE(send(hero, sent_.back()));
      }
    }
    CHECK(live_.state().winner);
    CHECK(are_alike(live_, folded_));
  }

 private:
  bool send(const SeatId& hero, Json command) {
    const auto verb = command["do"].get<std::string>();
    command.erase("do");
    const Moment moment{++now_, std::to_string(now_.count())};
    dice_.ref = moment.ref;
    const auto outcome = live_.decide({verb, command, hero}, moment, dice_);
    if (outcome) follow(*outcome, moment);
    return static_cast<bool>(outcome);
  }

  void follow(const Json& events, const Moment& moment) {
    live_.check_invariants();
    folded_.fold(events, moment);
    if (random_.chance(0.1)) REQUIRE(are_alike(live_, folded_));
    for (const Json& event : events) {
      types_.insert(event["type"].get<std::string>());
      if (event["type"] == "asked") {
        REQUIRE(questions_.insert(event["question"]["id"].get<std::string>()).second);
      }
    }
  }

  void try_old_command(const SeatId& hero) {
    const QuestGame before = live_;
    const std::size_t rolled = dice_.rolled();
    if (send(hero, random_.pick(sent_))) return;
    REQUIRE(are_alike(before, live_));
    REQUIRE(dice_.rolled() == rolled);
  }

  void check_secrecy(const SeatId& hero) {
    const QuestGame actual(live_.state());
    const QuestGame other = with_other_hand(live_.state(), hero);
    const SeatId neighbour = hero == "ana" ? "ben" : "ana";
    for (const Viewer& viewer : {Viewer::everyone(), Viewer::side("players"), Viewer::seat(neighbour)}) {
      REQUIRE(sight_of_play(actual, viewer) == sight_of_play(other, viewer));
    }
  }

  Random random_;
  StrictDice dice_;
  std::set<std::string>& types_;
  std::set<std::string> questions_;
  std::vector<Json> sent_;
  QuestGame live_;
  QuestGame folded_;
  GameTime now_{};
};

}  // namespace

TEST_CASE("random play keeps the invariants and the secrets, and its events give the same game again") {
  std::set<std::string> types;
  for (std::uint64_t seed = 1; seed <= (is_sanitized ? 6 : 42); ++seed) {
    CAPTURE(seed);
    RandomGame(seed, types).play_to_the_end();
  }
  if (is_sanitized) return;
  CHECK_MESSAGE(types.size() == std::variant_size_v<Event>, "some kind of event never happened");
}

TEST_CASE("the chronicle names no card that stays in a hand") {
  CHECK_FALSE(chronicle_entry(Drew{"ana", Deck::camp, "f4"}));
  CHECK_FALSE(chronicle_entry(Offered{"ana", {"ben", "f4", {"f1", "f2"}}}));
  CHECK(chronicle_entry(Traded{"ana", "ben", "f4", "f5", {"f1", "f2"}}) ==
        Json{{"type", "traded"}, {"hero", "ana"}, {"with", "ben"}, {"paid", Cards{"f1", "f2"}}});
}

TEST_CASE("a stored trade that lacks one of its cards is refused") {
  const Json whole = write_event(Traded{"ana", "ben", "f4", "f5", {"f1", "f2"}});
  CHECK(write_event(read_event(whole)) == whole);
  for (const char* card : {"gave", "got"}) {
    Json stored = whole;
    stored.erase(card);
    CHECK_THROWS_WITH(read_event(stored), doctest::Contains(card));
  }
}

TEST_CASE("an event of an unknown type is refused") {
  CHECK_THROWS(QuestGame().fold(Json::parse(R"([{"type": "teleported"}])"), {}));
}

}  // namespace heraldo::quest
