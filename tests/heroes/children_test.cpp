#include <doctest/doctest.h>

#include "heroes/bots/bot_game.hpp"
#include "heroes/ruleset.hpp"

namespace heraldo::heroes {
namespace {

TEST_CASE("the children's props grow with the camp, and sixty need at most 8 mines and 400 balls") {
  const HouseRules rules = presets().at("children");
  const PropCounts sixty = rules.props_for(60);
  CHECK(sixty.mines <= 8);
  CHECK(sixty.mines * sixty.mine_stock <= 400);
  for (int players = 10; players <= most_heroes; ++players) {
    const PropCounts props = rules.props_for(players);
    CHECK(props.mines * props.mine_stock >= 5 * players);
    CHECK(props.mines * props.mine_stock <= 9 * players);
  }
}

TEST_CASE("a children's fight asks only which regiment the winner gives up") {
  BotGame game(std::make_shared<const HouseRules>(presets().at("children")), 12, 1);
  int asked = 0;
  while (game.advance()) {
    for (const Hero& hero : game.state().heroes) {
      if (hero.question() == nullptr) continue;
      REQUIRE(hero.question()->kind == QuestionKind::sacrifice);
      ++asked;
    }
  }
  CHECK(asked > 0);
  CHECK(game.playout().winner);
}

TEST_CASE("with no phones the bots' visits are noted at each post, and play is the same") {
  const auto play = [](bool no_phones) {
    return ruleset().simulator(6, {{"no_phones", no_phones}, {"time_limit", 1200}})(1);
  };
  const Playout with_marshals = play(true);
  const Playout with_phones = play(false);
  CHECK(with_phones.posts.empty());
  CHECK(with_marshals.tallies == with_phones.tallies);
  int at_mines = 0;
  for (const auto& [name, post] : with_marshals.posts) {
    if (post.kind == "mine") at_mines += size_of(post.visits);
  }
  CHECK(at_mines >= with_marshals.tallies.at("resources_used"));
  CHECK(with_marshals.posts.at("city:west").kind == with_marshals.posts.at("city:east").kind);
  CHECK_FALSE(with_marshals.posts.at("roaming").visits.empty());
}

}  // namespace
}  // namespace heraldo::heroes
