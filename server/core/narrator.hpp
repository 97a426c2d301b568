#pragma once

#include <map>

#include "core/game.hpp"

namespace heraldo {

// What the story says about an entry, besides its events.
struct StoryTags {
  std::string topic;
  bool marked = false;        // it gets a mark on the timeline
  std::optional<int> battle;  // its place in the summary's battles
};

// One value of one line of one chart.
struct ChartValue {
  std::string chart;
  std::string line;
  int value = 0;
};

struct HeroCard {
  SeatId hero;
  std::optional<std::string> team;
  std::map<std::string, int> figures;
  std::vector<std::string> traits;
};
HERALDO_STRUCT(HeroCard, hero, team, figures, traits)

struct TurningPoint {
  std::string kind;
  GameTime time_ms{};
  std::optional<std::string> team;
  std::optional<SeatId> hero;
  std::optional<std::string> subject;  // whom or what it befell
};
HERALDO_STRUCT(TurningPoint, kind, time_ms, team, hero, subject)

// What is said of a game as a whole.
struct GameSummary {
  std::optional<std::string> winner;
  std::optional<std::string> ending;
  std::vector<HeroCard> cards;
  std::vector<std::string> award_figures;  // the figures whose highest earns an award
  std::vector<TurningPoint> turning_points;
  Json battles = Json::array();  // in the ruleset's own shape
  std::optional<int> upset;      // the battle won against the longest odds
};

// A die that a player rolled and typed in, of which the seed knows nothing.
struct TypedDie {
  SeatId hero;
  int face = 0;
};

// A fight that two players settled with their own dice, of which the log has only the outcome.
struct ReportedFight {
  SeatId winner;
  SeatId loser;
};

// What a replay and `verify` need of a ruleset. One narrator follows one game, through its logged events
// alone: it never decides anything again. As it stands it gives a plain replay of any game, with every event,
// from the referee's viewpoint. A ruleset overrides what it can tell better.
class Narrator {
 public:
  virtual ~Narrator() = default;

  // The teams from whose viewpoint the game can be watched.
  virtual std::vector<std::string> sides() const { return {}; }
  // Whether the replay has a use for that section of the view.
  virtual bool shows_section(const std::string& /*section*/) const { return true; }
  // False for mere book-keeping.
  virtual bool is_in_story(const Json& /*event*/) const { return true; }
  // Whether a side knew of an event at the time. `game` is as it stood after the event's entry.
  virtual bool is_known_to(const std::string& /*side*/, const Json& /*event*/, const Game& /*game*/) const {
    return false;
  }
  virtual std::vector<TypedDie> typed_dice(const Json& /*events*/) const { return {}; }
  virtual std::optional<ReportedFight> reported_fight(const Json& /*events*/) const { return std::nullopt; }
  // For any entry, a voided one too.
  virtual StoryTags tags_for(const Json& /*events*/) const { return {"game"}; }

  // Takes in each entry in force, in order, with the game after it. It may change the entry's tags.
  virtual void follow(const Json& /*events*/, const Moment& /*moment*/, const Game& /*game*/,
                      StoryTags& /*tags*/) {}
  // Asked a few hundred times in a game, at its last entry too. It names the same lines every time.
  virtual std::vector<ChartValue> measure(const Game& /*game*/, GameTime /*time*/) { return {}; }
  // By default the `winner` and `ending` of the referee's view, and a blank card for each seat.
  virtual GameSummary summarise(const Game& game) const;
};

}  // namespace heraldo
