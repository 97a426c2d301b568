#include "forgery.hpp"
#include "heroes/ruleset.hpp"
#include "replay/replay.hpp"

namespace heraldo::replay {
namespace {

DamagedLog damage_by(const std::function<void(Entries&)>& change) {
  return damage_in(text_of(forged(eventful_log(), change)));
}

void bend(Json& face) {
  face = face.get<int>() % 6 + 1;
}

}  // namespace

TEST_CASE("a sound log is reported with its typed dice, corrections and seeds") {
  const std::string report = report_on(text_of(eventful_log()));
  INFO(report);
  CHECK(says(report, "Íñigo 1 typed 17"));
  CHECK(says(report, "Typed dice:   1,"));
  CHECK(says(report, "Corrections:  4,"));
  CHECK(says(report, R"(correct_hero army=[0,2,0,0,0] hero=Íñigo 1 level=20, because "Handicap")"));
  CHECK(says(report, "Reopened:"));
  CHECK(says(report, "9 checked"));
  CHECK(says(report, "4 checked"));
  CHECK(says(report, "won by good"));
  CHECK(says(report, eventful_log().last_link()));
}

TEST_CASE("a game that goes on is sound, and its dice are said to be unchecked") {
  Recording game(heroes::ruleset(), 2);
  CHECK(says(report_on(game.text()), "unfinished (lobby"));
  start_duel(game);
  game.act("h1", {{"do", "take_resource"}, {"mine", 1}});
  game.act("h1", {{"do", "recruit"}, {"city", "west"}, {"tier", 1}});
  CHECK(says(report_on(game.text()), "4 not checked"));
}

TEST_CASE("a log from before a house rule existed is sound, if the game was played with its default") {
  const auto without_flee = [](const Json& rules) {
    Recording game(heroes::ruleset(), 2, rules);
    start_duel(game);
    const EntryNumber creation = entry_with(game.log(), R"("type":"rules_set")");
    return text_of(forged(game.log(), [&](Entries& entries) {
      REQUIRE(entries[creation - 1]["events"][0]["rules"].erase("flee") == 1);
    }));
  };
  CHECK(says(report_on(without_flee(Json::object())), "unfinished"));
  CHECK(says(damage_in(without_flee({{"flee", true}})).what(), "lacks a house rule that its command sets"));
}

TEST_CASE("a chain that was hashed again does not hide") {
  const Log& log = eventful_log();
  const EntryNumber recruit = entry_with(log, R"("type":"recruited")");

  SUBCASE("a die") {
    const auto damage = damage_by([&](Entries& entries) { bend(entries[recruit - 1]["dice"][0]["face"]); });
    CHECK(damage.entry == recruit);
    CHECK(says(damage.what(), "but the seed gives"));
  }
  SUBCASE("a die rolled afresh after a void") {
    const EntryNumber again = entry_with(log, R"("kind":"void")") + 2;
    const auto damage = damage_by([&](Entries& entries) { bend(entries[again - 1].at("dice")[0]["face"]); });
    CHECK(damage.entry == again);
    CHECK(says(damage.what(), "before"));
  }
  SUBCASE("an event") {
    const auto damage =
        damage_by([&](Entries& entries) { entries[recruit - 1]["events"].back()["units"] = 99; });
    CHECK(damage.entry == recruit);
    CHECK(says(damage.what(), ".units is 99, but the rules give"));
  }
  SUBCASE("dice left out") {
    CHECK(damage_by([&](Entries& entries) { entries[recruit - 1].erase("dice"); }).entry == recruit);
  }
  SUBCASE("a command that the rules refuse") {
    const auto damage =
        damage_by([&](Entries& entries) { entries[recruit - 1]["command"]["city"] = "east"; });
    CHECK(says(damage.what(), "the rules refuse it"));
  }
  SUBCASE("a command sent by the enemy") {
    CHECK(damage_by([&](Entries& entries) { entries[recruit - 1]["by"] = "h2"; }).entry == recruit);
  }
  SUBCASE("another seed") {
    const EntryNumber reveal = entry_with(log, R"("kind":"reveal")");
    CHECK(damage_by([&](Entries& entries) { entries[reveal - 1]["seed"] = host::chain_start; }).entry ==
          reveal);
  }
  SUBCASE("a seed withheld") {
    CHECK(says(damage_by([](Entries& entries) { entries.pop_back(); }).what(), "never revealed"));
  }
  SUBCASE("a void that hides what fell with it") {
    const EntryNumber voiding = entry_with(log, R"("kind":"void")");
    CHECK(damage_by([&](Entries& entries) { entries[voiding - 1]["dropped"].clear(); }).entry == voiding);
  }
  SUBCASE("a cut within a void's tail") {
    const EntryNumber voiding = entry_with(log, R"("kind":"void")");
    CHECK(says(damage_by([&](Entries& entries) { entries.resize(voiding + 1); }).what(), "cut short"));
  }
  SUBCASE("any entry taken out") {
    for (EntryNumber number = 1; number <= log.last; ++number) {
      CAPTURE(number);
      const Log gapped = forged(log, [&](Entries& entries) { entries.erase(entries.begin() + number - 1); });
      CHECK_THROWS_AS(report_on(text_of(gapped)), DamagedLog);
    }
  }
}

TEST_CASE("a log of earlier rules replays, and verify says what it could not check") {
  const EntryNumber recruit = entry_with(eventful_log(), R"("type":"recruited")");
  const Log earlier =
      forged(eventful_log(), [&](Entries& entries) { entries[recruit - 1]["events"].back()["units"] = 99; });
  Ruleset newer = heroes::ruleset();
  ++newer.version;
  const std::string report = report_text(verify(read_text(text_of(earlier)), {&newer}), earlier);
  CHECK(says(report, "could not check the events from entry " + std::to_string(recruit)));
  CHECK(says(report, "9 checked"));
  CHECK(says(build_replay(earlier, newer).whole, R"("units":99)"));
}

TEST_CASE("replacing the names keeps the last link") {
  Labels labels = eventful_log().labels;
  labels.players.at("h1").name = "=1+1";
  const std::string text = text_of(relabelled(eventful_log(), labels));
  CHECK_FALSE(says(text, "Íñigo 1"));
  CHECK(says(report_on(text), eventful_log().last_link()));
  labels.players.erase("h2");
  CHECK(damage_in(text_of(relabelled(eventful_log(), labels))).entry == 0);
}

}  // namespace heraldo::replay
