#pragma once

#include "quest/events/describe_event.hpp"

namespace heraldo::quest {

struct TurnBegan {
  SeatId hero;
};
QUIET_EVENT(TurnBegan, "turn_began", hero)

struct MovementSpent {
  SeatId hero;
  int card = 0;
};
QUIET_EVENT(MovementSpent, "movement_spent", hero, card)

struct Played {
  SeatId hero;
  CardId card;
};
CHRONICLE_EVENT(Played, "played", hero, card)

struct TurnEnded {
  SeatId hero;
};
QUIET_EVENT(TurnEnded, "turn_ended", hero)

struct Rolled {
  int face = 0;
};
CHRONICLE_EVENT(Rolled, "rolled", face)

HERALDO_ENUM(Cause, step, barrel, setback, retreat, overrun, slip)

struct Moved {
  Party figures;
  int from = 0;
  int to = 0;
  Cause cause{};
};
CHRONICLE_EVENT(Moved, "moved", figures, from, to, cause)

struct DoorOpened {
  SeatId hero;
};
CHRONICLE_EVENT(DoorOpened, "door_opened", hero)

struct WizardMoved {
  int to = 0;
};
CHRONICLE_EVENT(WizardMoved, "wizard_moved", to)

struct RingMoved {
  Ring ring;
};
CHRONICLE_EVENT(RingMoved, "ring_moved", ring)

struct DrawsOwed {
  SeatId hero;
  std::vector<Deck> decks;
};
QUIET_EVENT(DrawsOwed, "draws_owed", hero, decks)

struct Drew {
  SeatId hero;
  Deck deck{};
  CardId card;
};
QUIET_EVENT(Drew, "drew", hero, deck, card)

struct OmenDrawn {
  SeatId hero;
  Deck deck{};
  CardId card;
};
CHRONICLE_EVENT(OmenDrawn, "omen_drawn", hero, deck, card)

struct Reshuffled {};
CHRONICLE_EVENT(Reshuffled, "reshuffled")

struct Offered {
  SeatId hero;
  Offer offer;
};
QUIET_EVENT(Offered, "offered", hero, offer)

struct Declined {
  SeatId hero;
};
CHRONICLE_EVENT(Declined, "declined", hero)

struct Traded {
  SeatId hero;
  SeatId with;
  CardId gave;
  CardId got;
  Cards paid;

  // It also describes the chronicle's line, which leaves out `gave` and `got`.
  static Json schema(Schemas& schemas);
};
CHRONICLE_EVENT(Traded, "traded", hero, with, gave, got, paid)

}  // namespace heraldo::quest
