#include "replay/replay.hpp"

#include <fstream>

#include "forgery.hpp"
#include "heroes/replay/odds.hpp"
#include "heroes/ruleset.hpp"
#include "quest/ruleset.hpp"
#include "replay/free_text.hpp"

namespace heraldo::replay {
namespace {

Json replay_of(const Log& log, const Ruleset& ruleset = heroes::ruleset()) {
  return Json::parse(build_replay(log, ruleset).whole);
}

// As docs/replay.md tells a page to.
void apply_change(Json& view, const Json& change) {
  Json* parent = &view;
  const auto path = change[1].get<std::vector<std::string>>();
  for (std::size_t depth = 0; depth + 1 < path.size(); ++depth) parent = &parent->at(path[depth]);
  if (change.size() == 2) {
    parent->erase(path.back());
  } else if (change.size() == 3) {
    (*parent)[path.back()] = change[2];
  } else {
    Json& list = parent->at(path.back());
    const auto start = change[2].get<int>();
    list.erase(list.begin() + start, list.begin() + start + change[3].get<int>());
    list.insert(list.begin() + start, change[4].begin(), change[4].end());
  }
}

// At every step, each viewpoint's view history is what the live game showed it: no less, and no more.
void check_view_history(const Log& log, const Ruleset& ruleset) {
  const Json replay = replay_of(log, ruleset);
  const auto narrator = ruleset.make_narrator();
  std::vector<Viewer> viewers{Viewer::referee()};
  for (const std::string& side : narrator->sides()) viewers.push_back(Viewer::side(side));
  const auto interval = replay["keyframe_interval"].get<std::size_t>();
  const host::Timeline timeline(ruleset, log.journal());
  REQUIRE(replay["steps"].size() == timeline.in_force().size());

  const auto game = ruleset.blank_game();
  Json views;
  for (std::size_t step = 0; step < timeline.in_force().size(); ++step) {
    const EntryNumber number = timeline.in_force()[step].number;
    timeline.at(number).fold_into(*game);
    if (step % interval == 0) views = replay["keyframes"].at(step / interval);
    for (std::size_t viewpoint = 0; viewpoint < viewers.size(); ++viewpoint) {
      for (const Json& change : replay["steps"][step][2]) {
        if ((change[0].get<unsigned>() >> viewpoint & 1U) != 0) apply_change(views[viewpoint], change);
      }
      // A slip in a patch lasts, so a look now and then finds it.
      if (step % 23 != 0 && step + 1 != timeline.in_force().size()) continue;
      Json live = view_of(*game, viewers[viewpoint], {});
      std::erase_if(live.get_ref<Json::object_t&>(), [&](const auto& section) {
        return section.first == "time_ms" ||
               (section.first != "phase" && !narrator->shows_section(section.first));
      });
      Json shown = views[viewpoint];
      shown.erase("reports");
      REQUIRE_MESSAGE(Json::diff(live, shown).dump() == "[]", "at entry ", number);
    }
  }
}

const Json& line_of(const Json& replay, EntryNumber entry) {
  for (const Json& line : replay["story"]) {
    if (line["entry"] == entry) return line;
  }
  throw std::logic_error("the story skips entry " + std::to_string(entry));
}

Json reading(const Json& replay, const std::string& name, const std::string& line) {
  for (const Json& chart : replay["series"]["charts"]) {
    if (chart["chart"] == name) return chart["lines"][line].back();
  }
  return nullptr;
}

void arm(Recording& game, const char* hero, const Json& holdings) {
  Json command{{"do", "correct_hero"}, {"hero", hero}, {"reason", "For the test"}};
  command.update(holdings);
  game.referee(command);
}

}  // namespace

TEST_CASE("logs of format version 1 still verify, and their view histories are the live views") {
  for (const Ruleset* ruleset : both_rulesets()) {
    CAPTURE(ruleset->name);
    std::ifstream fixture(HERALDO_TESTS_DIR "/replay/fixtures/" + ruleset->name + "-v1.jsonl",
                          std::ios::binary);
    const LogFile file = read_text(std::string(std::istreambuf_iterator<char>(fixture), {}));
    CHECK(verify(file, both_rulesets()).phase == Phase::ended);
    check_view_history(file.log, *ruleset);
  }
}

TEST_CASE("a kept log with a reopened question and a restore still verifies, and replays") {
  std::ifstream fixture(HERALDO_TESTS_DIR "/replay/fixtures/heroes-v1-rules-2.jsonl", std::ios::binary);
  const LogFile file = read_text(std::string(std::istreambuf_iterator<char>(fixture), {}));
  const Report report = verify(file, both_rulesets());
  CHECK(report.phase == Phase::ended);
  CHECK(report.commitments.size() == 2);
  check_view_history(file.log, heroes::ruleset());
}

TEST_CASE("the view history of a game that was put right shows only what stands") {
  check_view_history(eventful_log(), heroes::ruleset());
}

TEST_CASE("what was voided stays in the story, with the reason") {
  const Log& log = eventful_log();
  const Json replay = replay_of(log);
  const EntryNumber cheated = entry_with(log, "take_resource");
  CHECK(line_of(replay, cheated)["fate"] == Json{{"standing", "voided"}, {"reason", "Not at the mine"}});
  CHECK(line_of(replay, cheated + 1)["fate"] == Json{{"standing", "dropped"}, {"reason", "Not at the mine"}});
  // The other hero's acts were decided again, and are told once.
  CHECK_THROWS(line_of(replay, cheated + 2));
  const Json& rewind = line_of(replay, entry_with(log, "rewind"));
  CHECK(rewind["topic"] == "correction");
  CHECK(rewind["time_ms"] == 65'000);
  CHECK(reading(replay, "gathered", "good") == 1);
  CHECK(
      std::ranges::is_sorted(replay["story"], {}, [](const Json& line) { return line["step"].get<int>(); }));
}

TEST_CASE("loose resources count as gathered once they reach a city") {
  Recording game(heroes::ruleset(), 2, {{"loose_resources", true}});
  start_duel(game);
  game.act("h1", {{"do", "deposit"}, {"city", "west"}, {"count", 2}});
  game.act("h1", {{"do", "recruit"}, {"city", "west"}, {"tier", 1}, {"pay", "hand"}});
  CHECK(reading(replay_of(game.log()), "gathered", "good") == 3);
}

TEST_CASE("a side knows its own deeds and its spies' reports, and not the enemy's") {
  Recording game(heroes::ruleset(), 2);
  start_duel(game);
  const EntryNumber mined = game.act("h2", {{"do", "take_resource"}, {"mine", 1}});
  const EntryNumber spied = game.act("h1", {{"do", "use"}, {"skill", "spying"}, {"target", "h2"}});
  const Json replay = replay_of(game.log());
  CHECK(line_of(replay, mined)["known"] == Json::array({0b101}));
  CHECK(line_of(replay, spied)["known"] == Json::array({0b111}));
  int reports = 0;
  for (const Json& change : replay["steps"].back()[2]) {
    if (change[1][0] != "reports") continue;
    ++reports;
    CHECK(change[0] == 0b011);
  }
  CHECK(reports == 1);
}

TEST_CASE("a voided act was known to the side that its hero was on then") {
  Recording game(heroes::ruleset(), 2);
  start_duel(game);
  const EntryNumber as_good = game.act("h1", {{"do", "take_resource"}, {"mine", 1}});
  game.referee({{"do", "void"}, {"entry", as_good}, {"reason", "Not at the mine"}});
  game.wait(60);
  game.referee({{"do", "change_side"}, {"hero", "h1"}, {"side", "evil"}, {"reason", "To even out"}});
  const EntryNumber as_evil = game.act("h1", {{"do", "take_resource"}, {"mine", 1}});
  game.referee({{"do", "rewind"}, {"time_ms", 30'000}, {"reason", "Again"}});
  const Json replay = replay_of(game.log());
  CHECK(line_of(replay, as_good)["known"] == Json::array({0b011}));
  CHECK(line_of(replay, as_evil)["known"] == Json::array({0b101}));
}

TEST_CASE("a log without its free text still verifies") {
  const std::string text = text_of(Redaction(eventful_log()).applied_to(eventful_log()));
  CHECK(says(text_of(eventful_log()), "Not at the mine"));
  CHECK_FALSE(says(text, "Not at the mine"));
  CHECK_FALSE(verify(read_text(text), both_rulesets()).mismatch);
}

TEST_CASE("the summary tells of the upset, the conquest and the awards") {
  Recording game(heroes::ruleset(), 2, {{"table_dice", true}});
  start_duel(game);
  arm(game, "h1", {{"army", {1, 1, 1, 0, 0}}, {"skills", {"leadership", "first_aid"}}});
  arm(game, "h2", {{"army", {1, 1, 1, 0, 0}}, {"level", 9}});
  game.wait(60);
  const EntryNumber attack = game.act("h1", {{"do", "attack"}, {"target", "h2"}});
  game.act("h1", {{"do", "choose"}, {"roll", 20}});
  game.act("h2", {{"do", "choose"}, {"roll", 1}});
  game.wait(60);
  const EntryNumber siege = game.act("h1", {{"do", "siege"}, {"city", "east"}});

  const Json replay = replay_of(game.log());
  const Json& summary = replay["summary"];
  CHECK(summary["winner"] == "good");
  CHECK(summary["length_ms"] == 120'000);
  CHECK(summary["upset"]["odds"]["attacker"] == heroes::attacker_odds(-8, 20, heroes::Leader::attacker));
  CHECK(summary["upset"]["account"]["attacker"]["total"] == 21);
  CHECK(line_of(replay, attack)["battle"] == 0);
  CHECK(line_of(replay, siege)["topic"] == "capture");
  CHECK(summary["awards"][0] == Json{{"figure", "won"}, {"heroes", {"h1"}}, {"amount", 1}});
  CHECK(summary["turning_points"].back()["kind"] == "capture");
  CHECK(summary["turning_points"].back()["subject"] == "east");
  // Level 2, and three unopposed regiments worth 2, 3 and 4.
  CHECK(reading(replay, "strength", "good") == 11);
  CHECK(reading(replay, "levels", "evil") == 9);
  CHECK(reading(replay, "cities", "good") == 2);
}

TEST_CASE("a ruleset with no narrator of its own has a plain replay") {
  const Ruleset& full = heroes::ruleset();
  const Ruleset bare{.name = full.name, .version = full.version, .blank_game = full.blank_game};
  const Log& log = eventful_log();
  CHECK(verify(read_text(text_of(log)), {&bare}).summary.winner == "good");

  const Json replay = replay_of(log, bare);
  CHECK(replay["sides"].empty());
  CHECK(replay["summary"]["winner"] == "good");
  CHECK(replay["summary"]["cards"][1]["team"] == "evil");
  CHECK(replay["keyframes"][0][0]["phase"] == "lobby");
  CHECK(replay["steps"].size() == replay_of(log)["steps"].size());
  CHECK(line_of(replay, entry_with(log, "take_resource"))["fate"]["standing"] == "voided");

  CHECK_THROWS_WITH_AS(bare.require_bots(), "the ruleset heroes has no bots", BadInput);
  CHECK_THROWS_WITH_AS(bare.require_simulator(), "the ruleset heroes has no simulator", BadInput);
}

TEST_CASE("an empty lobby has a replay too") {
  for (const Ruleset* ruleset : both_rulesets()) {
    const Recording game(*ruleset, 0);
    CHECK(replay_of(game.log(), *ruleset)["steps"].size() == 1);
  }
}

}  // namespace heraldo::replay
