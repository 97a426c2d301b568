#pragma once

#include <optional>
#include <variant>

#include "quest/table.hpp"

// What a player can ask for. Steps are negative towards the start.

namespace heraldo::quest {

// Without a figure it only turns the card over, which is for a player who has no legal move.
struct Move {
  int card = 0;
  std::optional<FigureId> figure;
  int steps = 0;
  std::optional<FigureId> with;

  bool operator==(const Move&) const = default;
};

// A card that moves a figure or the wizard.
struct Play {
  CardId card;
  std::optional<FigureId> figure;
  int steps = 0;
  bool die = false;

  bool operator==(const Play&) const = default;
};

struct EndTurn {
  std::optional<Deck> first;
};

struct Accept {
  CardId give;
};

struct Fight {
  Force force;
};

struct Strike {
  CardId card;
  bool doubled = false;
};

// Which of two figures a snare takes.
struct Surrender {
  FigureId figure{};
};

struct Ransom {
  FigureId figure{};
  Cards cards;
};

struct Treasure {
  Cards cards;
};

// Declines a trade, gives up a fight, or lets the dragon fly.
struct Pass {};

struct Propose {
  SeatId to;
  CardId give;
  Cards pay;
};

using Command =
    std::variant<Move, Play, EndTurn, Propose, Accept, Fight, Strike, Surrender, Ransom, Treasure, Pass>;

}  // namespace heraldo::quest
