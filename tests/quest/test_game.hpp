#pragma once

#include <deque>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "quest/quest_game.hpp"

namespace heraldo::quest {

using enum FigureId;

// The players, in the order of their colours: red, blue, green, yellow.
inline const std::vector<SeatId> seats{"ana", "ben", "cai", "dot"};

// The pack of the tests, whose cards are named for what they do. Its road:
//   0 start   5 6 8 12 forest   14-16 town   17 gate   20 door
//   22 27 33 mountain   25 rune   30 31 vault   39 goal
// Its wizard's track: 0 nothing, 1 forest, 2 mountain, 3 lair.
Json plain_pack();

// The movement cards.
inline constexpr int one_to_three = 0;
inline constexpr int three_together = 1;
inline constexpr int four = 2;
inline constexpr int five = 3;

// A game that has just started, with empty hands and Ana to move. A test arranges the table and then plays.
// Each command returns "ok" or the code of its refusal.
class TestGame {
 public:
  explicit TestGame(int players = 2, Json rules = Json::object());

  State state;
  Table& table = state.table;
  // The cards and faces that come up next. An unscripted draw gives an "f1", or else the deck's first card.
  std::deque<CardId> draws;
  std::deque<CardId> adventures;
  std::deque<int> faces;
  Json events;   // of the last command or timer
  Json details;  // of the last refusal

  void put(FigureId figure, int space);
  void deal(const SeatId& hero, const Cards& cards);
  // Skips to the part of that player's turn in which cards are played.
  void after_moving(const SeatId& hero);

  std::string send(const SeatId& hero, const std::string& verb, const Json& fields = Json::object());
  std::string move(const SeatId& hero, int card, FigureId figure, int steps,
                   std::optional<FigureId> with = {});
  std::string play(const SeatId& hero, const CardId& card, std::optional<FigureId> figure, int steps = 0);
  std::string fight(const SeatId& hero, const Cards& cards, const std::optional<CardId>& doubled = {});
  // Ends Ana's turn, with this card the first that she draws.
  void ana_draws(const CardId& card);
  void let_deadline_pass();

  int at(FigureId figure) const { return table.figure(figure).space; }
  Standing standing(FigureId figure) const { return table.figure(figure).standing; }
  const Cards& hand(const SeatId& hero) const { return state.hands.at(hero); }
  Question question() const { return table.question.value_or(Question{}); }
  // Such as "fight ana ben".
  std::string waiting() const;
  Json view(const Viewer& viewer) const { return view_of(QuestGame(state), viewer, now_); }
  Json can(const SeatId& hero) const { return view(Viewer::seat(hero)).at("can"); }

 private:
  GameTime now_{};
  int commands_ = 0;
};

}  // namespace heraldo::quest
