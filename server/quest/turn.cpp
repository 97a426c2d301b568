#include "quest/turn.hpp"

#include "core/lists.hpp"
#include "quest/travel.hpp"
#include "quest/verbs.hpp"

namespace heraldo::quest {
namespace {

// Names the obstacle, where the move is illegal because of one.
Refusal why_not(const Outlook& outlook, const Party& party, int steps) {
  const Table& table = outlook.table;
  const auto is_in_game = [&](FigureId id) {
    return find_where(table.figures, [&](const Figure& figure) { return figure.id == id; }) != nullptr;
  };
  if (!party.empty() && steps != 0 && std::all_of(party.begin(), party.end(), is_in_game)) {
    const bool armed = is_armed(outlook.pack, outlook.hand);
    if (const auto obstacle = plan_route(outlook.pack.board, table, party, steps, armed).obstacle) {
      return {"blocked", "the " + name_of(*obstacle) + " bars the way", Json{{"by", *obstacle}}};
    }
  }
  return {"illegal_move", "that card cannot make that move"};
}

}  // namespace

Objection check(const Outlook& outlook, const Move& move) {
  if (auto objection = unless_asked(outlook, {QuestionKind::move})) return objection;
  if (!contains(outlook.table.player(outlook.hero).movement, move.card)) {
    return Refusal{"missing", "that movement card is face down"};
  }
  for (const MoveOption& option : legal_moves(outlook)) {
    if (option.move == move) return std::nullopt;
  }
  return why_not(outlook, party_of(move), move.steps);
}

void perform(Scene& scene, const SeatId& hero, const Move& move) {
  scene.emit(Settled{});
  scene.emit(MovementSpent{hero, move.card});
  const Party party = party_of(move);
  if (party.empty()) return;
  const bool armed = is_armed(scene.pack(), scene.state().hands.at(hero));
  travel(scene, party, plan_route(scene.pack().board, scene.table(), party, move.steps, armed), Cause::step);
}

Objection check(const Outlook& outlook, const Play& play) {
  if (auto objection = unless_asked(outlook, {QuestionKind::cards})) return objection;
  if (auto objection = unless_held(outlook, {play.card})) return objection;
  for (const PlayOption& option : legal_plays(outlook)) {
    if (option.play == play) return std::nullopt;
  }
  return why_not(outlook, play.figure ? Party{*play.figure} : Party{}, play.steps);
}

void perform(Scene& scene, const SeatId& hero, const Play& play) {
  const Board& board = scene.pack().board;
  scene.emit(Settled{});
  scene.emit(Played{hero, play.card});
  if (!play.figure) return scene.emit(WizardMoved{scene.table().wizard + play.steps});

  const Party party{*play.figure};
  const bool armed = is_armed(scene.pack(), scene.state().hands.at(hero));
  if (play.die) {
    const auto route = furthest_route(board, scene.table(), party, scene.roll("move"), armed);
    if (route) travel(scene, party, *route, Cause::step);
    return;
  }
  const bool dashes = scene.pack().card(play.card).kind == CardKind::dash;
  const int steps = dashes ? dash_steps(board, scene.table(), party.front()).value_or(0) : play.steps;
  travel(scene, party, plan_route(board, scene.table(), party, steps, armed), Cause::step);
}

Objection check(const Outlook& outlook, const EndTurn& end) {
  if (auto objection = unless_asked(outlook, {QuestionKind::cards})) return objection;
  if (end.first && !contains(decks_to_draw(outlook.pack.board, outlook.table, outlook.hero), *end.first)) {
    return Refusal{"wrong_deck", "no figure stands where that deck is drawn"};
  }
  return std::nullopt;
}

void perform(Scene& scene, const SeatId& hero, const EndTurn& end) {
  std::vector<Deck> decks = decks_to_draw(scene.pack().board, scene.table(), hero);
  if (end.first == decks.back()) std::swap(decks.front(), decks.back());
  scene.emit(Settled{});
  scene.emit(TurnEnded{hero});
  scene.emit(DrawsOwed{hero, decks});
}

}  // namespace heraldo::quest
