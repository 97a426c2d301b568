#include <set>

#include <doctest/doctest.h>

#include "heroes/bots/bot_game.hpp"
#include "heroes/bots/seated_bot.hpp"
#include "heroes/rules/commands.hpp"
#include "heroes/ruleset.hpp"
#include "match.hpp"
#include "tests/support/sanitized.hpp"

namespace heraldo::heroes {
namespace {

Playout play_bots(int players, const char* rules, std::uint64_t seed) {
  return ruleset().simulator(players, parse_json(rules))(seed);
}

// What a copy of the bot would do next, if nothing changed meanwhile.
Json thoughts(BotPlayer player, const BotView& view, GameTime now) {
  Json said;
  for (int turn = 0; turn < 3; ++turn) {
    const BotPlayer::Intent intent = player.think(view, now);
    now = intent.think_again;
    said.push_back({intent.command ? write_command(*intent.command, view.rules()) : Json(), now});
  }
  return said;
}

GameCommand from_ana(Json command) {
  command["as"] = "ana";
  return command_from(std::move(command));
}

TEST_CASE("bots finish games by the book, and each side and strategy wins some") {
  std::set<std::string> winners;
  int finished = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Playout playout = play_bots(8, "{}", seed);
    if (!playout.winner) continue;
    ++finished;
    winners.insert(*playout.winner);
    for (const auto& [trait, won] : playout.traits) {
      if (won) winners.insert(trait);
    }
    // Two halls and two dwellings stand between a side and its first siege.
    CHECK(playout.length > 6min);
  }
  CHECK(finished >= 19);
  for (const char* winner : {"good", "evil", "strategy:rush", "strategy:build", "strategy:raid"}) {
    CHECK_MESSAGE(winners.contains(winner), std::string(winner));
  }
}

TEST_CASE("bots finish under each house rule that changes how they play") {
  for (const char* rules : {R"({"loose_resources": true})", R"({"presence": true})", R"({"flee": true})",
                            R"({"table_dice": true})", R"({"confirm_victory": true})",
                            R"({"field_fights": true, "badge_codes": true})"}) {
    const Playout playout = play_bots(6, rules, 3);
    CHECK_MESSAGE(playout.winner, std::string(rules));
    CHECK(playout.tallies.at("resources_used") >= 7);
  }
  CHECK(play_bots(2, "{}", 1).winner);
}

TEST_CASE("a game that nobody can win stalls, unless it has a time limit") {
  CHECK_FALSE(play_bots(2, R"({"props": {"mine_stock": 1}})", 1).winner);
  const Playout timed = play_bots(2, R"({"props": {"mine_stock": 1}, "time_limit": 600})", 1);
  CHECK(timed.winner);
  CHECK(timed.length == 10min);
}

TEST_CASE("a bot thinks the same from the JSON view as from the typed one, so it knows no secret") {
  for (const char* text : {"{}", R"({"loose_resources": true, "flee": true})"}) {
    const Json json = parse_json(text);
    const auto rules = std::make_shared<const HouseRules>(read_house_rules(Value(json)));
    BotGame game(rules, 6, 5);
    for (std::size_t step = 0; game.advance() && game.state().phase == Phase::running; ++step) {
      const State& state = game.state();
      const std::size_t index = step % state.heroes.size();
      const Hero& hero = state.heroes[index];
      if (step % 29 != 0 && hero.question() == nullptr) continue;
      const State known =
          read_view(view_of(HeroesGame(state), Viewer::seat(hero.id), game.now()), hero.id, rules);
      const BotPlayer& player = game.players()[index];
      REQUIRE(thoughts(player, BotView(known, known.hero(hero.id)), game.now()) ==
              thoughts(player, BotView(state, hero), game.now()));
    }
  }
}

TEST_CASE("a seated bot walks to a mine and back before it spends, with commands that the rules take") {
  Match match = Match::running(R"({"heroes": {"ana": {"side": "good", "skills": ["luck", "offense"]},
                                              "bru": {"side": "evil"}}})");
  const auto bot = ruleset().make_bot("ana", 1);
  std::optional<GameTime> took_at;
  while (match.now < 20min) {
    const Bot::Move move = bot->think(match.view("ana"), match.now);
    if (move.command) {
      const GameCommand command = from_ana(*move.command);
      REQUIRE(match.give(command) == "ok");
      if (command.verb == "take_resource") took_at = match.now;
      if (match.events[0]["type"] == "paid") break;
    }
    REQUIRE(move.think_again > match.now);
    match.now = move.think_again;
  }
  CHECK(match.events[0]["type"] == "paid");
  CHECK(match.now - took_at.value() > 30s);
}

TEST_CASE("a seated bot challenges the guardian that it can beat, and leaves the fierce one alone") {
  Match match = Match::running(R"({"heroes": {"ana": {"side": "good", "skills": ["first_aid", "offense"],
                                                      "army": [9, 0, 0, 0, 0]},
                                              "bru": {"side": "evil"}}})");
  for (const auto& [key, bonus] : {std::pair("dragon", 30), std::pair("rat", -30)}) {
    const Json added{{"do", "add_guardian"},
                     {"guardian", key},
                     {"name", key},
                     {"army", {1, 0, 0, 0, 0}},
                     {"bonus", bonus}};
    REQUIRE(match.give(command_from(added)) == "ok");
  }
  const auto bot = ruleset().make_bot("ana", 1);
  std::vector<std::string> challenged;
  while (match.now < 15min) {
    const Bot::Move move = bot->think(match.view("ana"), match.now);
    if (move.command && move.command->at("do") == "challenge") {
      REQUIRE(match.give(from_ana(*move.command)) == "ok");
      challenged.push_back(move.command->at("guardian").get<std::string>());
    }
    match.now = move.think_again;
  }
  CHECK(challenged == std::vector<std::string>{"rat"});
}

// The two tests above take the same bot through the sanitizers.
TEST_CASE("a seated bot goes back to a dry mine, which the referee may have refilled" *
          doctest::skip(is_sanitized)) {
  Match match = Match::running(R"({"heroes": {"ana": {"side": "good"}, "bru": {"side": "evil"}}})");
  const auto refill = [&](int stock) {
    return match.give(
        command_from({{"do", "refill_mine"}, {"mine", 1}, {"stock", stock}, {"reason", "Recount"}}));
  };
  const auto bot = ruleset().make_bot("ana", 1);
  const auto takes_a_resource_by = [&](GameTime end) {
    while (match.now < end) {
      const Bot::Move move = bot->think(match.view("ana"), match.now);
      if (move.command) {
        const GameCommand command = from_ana(*move.command);
        if (match.give(command) == "ok" && command.verb == "take_resource") return true;
      }
      match.now = move.think_again;
    }
    return false;
  };
  REQUIRE(refill(0) == "ok");
  CHECK_FALSE(takes_a_resource_by(10min));
  REQUIRE(refill(5) == "ok");
  CHECK(takes_a_resource_by(25min));
}

}  // namespace
}  // namespace heraldo::heroes
