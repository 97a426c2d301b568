#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/bot.hpp"
#include "core/dice.hpp"
#include "core/json_writer.hpp"
#include "core/moment.hpp"
#include "core/outcome.hpp"
#include "core/view.hpp"

namespace heraldo {

// A command as the rules get it, once the host knows who sent it.
//
// Besides its own verbs a ruleset takes `create {rules}` and `join` (with the new seat), which only the host
// sends, and the referee's `start`, `pause`, `resume` and `end`.
struct GameCommand {
  std::string verb;
  Json fields = Json::object();
  SeatId seat;                   // who acts; empty in the referee's own commands
  bool by_referee = false;       // or by anyone else whose word needs no code
  std::string prop;              // the prop whose code came with it, if any
  std::optional<GameTime> done;  // when its player says it was done, if it waited in an outbox
};

// A player's badge is a prop too. The rules get it as this, followed by the seat that wears it.
inline constexpr std::string_view badge_prefix = "badge:";

// Of the `reason` that a referee gives for a correction.
inline constexpr std::size_t longest_reason = 300;

// The most people who can share a seat. The host tells the rules their number, as `people`.
inline constexpr int largest_patrol = 20;

// What players have been asked, and will get a default for at its deadline.
struct OpenQuestion {
  std::string id;  // the same whenever the same commands are decided again
  Moment deadline;
};

// One game under one ruleset: a value that touches no clock, socket, file or source of chance.
// Events are a JSON list of objects, each with a `type`.
class Game {
 public:
  virtual ~Game() = default;
  virtual std::unique_ptr<Game> clone() const = 0;

  virtual Phase phase() const = 0;

  // Carries out the command and returns its events. A refusal changes nothing and rolls no die.
  virtual Outcome<Json> decide(const GameCommand& command, const Moment& moment, Dice& dice) = 0;
  // The earliest timer, while the game runs.
  virtual std::optional<Moment> next_deadline() const { return std::nullopt; }
  // Fires that timer and returns its events.
  virtual Json fire(Dice& /*dice*/) { return Json::array(); }
  virtual std::vector<OpenQuestion> open_questions() const { return {}; }
  // Gives an open question its full time counted from `from`, and returns the events: none if it has as much.
  virtual Json prolong(const OpenQuestion& /*question*/, GameTime /*from*/, Dice& /*dice*/) {
    return Json::array();
  }
  // Applies logged events without asking the rules. Throws on one that it does not know.
  virtual void fold(const Json& events, const Moment& moment) = 0;
  // The seats that a logged event is about. They are told when the referee causes it or takes it back.
  virtual std::vector<SeatId> seats_in(const Json& /*event*/) const { return {}; }
  // The earlier command whose question this one would answer, or none. The two are one act.
  virtual Ref act_answered_by(const GameCommand& /*command*/) const { return {}; }
  // Throws std::logic_error if the state is one that the rules should never reach.
  virtual void check_invariants() const {}

  // The parts that may differ from those of `earlier`, a game of the same ruleset; all of them without one.
  virtual std::vector<Part> parts(const Game* earlier) const = 0;
  // What marshals get of those among these parts that have an owner, as parts of `every_marshal`.
  virtual std::vector<Part> marshals_parts(const std::vector<Part>& /*parts*/) const { return {}; }
  // Never asked of a part that has an owner.
  virtual Sight sight(const Part& part, const Viewer& viewer) const = 0;
  virtual void write(JsonWriter& out, const Part& part, Sight sight) const = 0;
  // The same as a tree, for whoever looks into a view instead of sending it.
  Json render(const Part& part, Sight sight) const;

  // The team to which a seat belongs, or "" while it has none.
  virtual std::string side_of(const SeatId& /*seat*/) const { return ""; }
  // Whether the seats have secrets yet, so that it matters who takes one.
  virtual bool is_dealt() const { return phase() != Phase::lobby; }
  // Whether the referee has removed that player from the game.
  virtual bool has_left(const SeatId& /*seat*/) const { return false; }
  // The things on the field that can carry a code.
  virtual std::vector<std::string> props() const { return {}; }
  // Whether players must send those codes, to prove where they are.
  virtual bool asks_for_codes() const { return false; }
  // Whether the codes on players' badges are among those.
  virtual bool asks_for_badges() const { return false; }
  // The resolved house rules, as `create` takes them.
  virtual Json house_rules() const { return Json::object(); }
};

class Narrator;
class Schemas;
struct RulesetTypes;
std::unique_ptr<Narrator> make_default_narrator();
Json describe_no_house_rules();

struct Ruleset {
  std::string name;
  // Raised whenever the same commands and dice would give other events.
  int version = 1;
  // Those who can win, as `Playout::winner` names them.
  std::vector<std::string> contenders;
  // A game that has yet to get its `create`.
  std::function<std::unique_ptr<Game>()> blank_game;
  // {defaults, presets, ranges}, for the form of house rules.
  std::function<Json()> describe = describe_no_house_rules;
  // Its part of protocol/schemas, from which the pages get their types.
  std::function<RulesetTypes(Schemas&)> describe_types;
  std::function<std::unique_ptr<Bot>(const SeatId& seat, std::uint64_t seed)> make_bot;
  // Reads the house rules once, or throws BadInput. What it returns plays one game from a seed, on any
  // thread.
  std::function<std::function<Playout(std::uint64_t seed)>(int players, const Json& rules)> simulator;
  // Tells one game afterwards, for its replay.
  std::unique_ptr<Narrator> (*make_narrator)() = make_default_narrator;
  // Whether a marshal can be placed at the prop of that name.
  bool (*has_post)(std::string_view prop) = [](std::string_view /*prop*/) { return false; };

  // A ruleset may leave out `make_bot` and `simulator`. These then throw BadInput.
  void require_bots() const;
  void require_simulator() const;
};

// Everything that one viewer may see of a game at one time.
Json view_of(const Game& game, const Viewer& viewer, GameTime now);

// The viewer's sight of any part, with or without an owner.
Sight sight_of(const Game& game, const Part& part, const Viewer& viewer);

// Where a part stands in a view.
Json& place_of(Json& view, const Part& part);

}  // namespace heraldo
