#pragma once

#include <optional>

#include "core/outcome.hpp"
#include "quest/commands.hpp"
#include "quest/scene.hpp"

// Each command has a `check`, which changes nothing and knows only what the player knows, and a `perform`,
// which cannot fail. A deadline's default goes through the same `perform`.

namespace heraldo::quest {

using Objection = std::optional<Refusal>;

// In turn.cpp
Objection check(const Outlook& outlook, const Move& move);
Objection check(const Outlook& outlook, const Play& play);
Objection check(const Outlook& outlook, const EndTurn& end);
void perform(Scene& scene, const SeatId& hero, const Move& move);
void perform(Scene& scene, const SeatId& hero, const Play& play);
void perform(Scene& scene, const SeatId& hero, const EndTurn& end);

// In trade.cpp
Objection check(const Outlook& outlook, const Propose& proposal);
Objection check(const Outlook& outlook, const Accept& accept);
void perform(Scene& scene, const SeatId& hero, const Propose& proposal);
void perform(Scene& scene, const SeatId& hero, const Accept& accept);

// In fight.cpp
Objection check(const Outlook& outlook, const Fight& fight);
void perform(Scene& scene, const SeatId& hero, const Fight& fight);

// In snare.cpp
Objection check(const Outlook& outlook, const Surrender& surrender);
Objection check(const Outlook& outlook, const Ransom& ransom);
void perform(Scene& scene, const SeatId& hero, const Surrender& surrender);
void perform(Scene& scene, const SeatId& hero, const Ransom& ransom);

// In dragon.cpp
Objection check(const Outlook& outlook, const Strike& strike);
void perform(Scene& scene, const SeatId& hero, const Strike& strike);

// In treasure.cpp
Objection check(const Outlook& outlook, const Treasure& treasure);
void perform(Scene& scene, const SeatId& hero, const Treasure& treasure);

// In flow.cpp
Objection check(const Outlook& outlook, const Pass& pass);
void perform(Scene& scene, const SeatId& hero, const Pass& pass);

// Guards that several commands share.
Objection unless_asked(const Outlook& outlook, std::initializer_list<QuestionKind> kinds);
Objection unless_held(const Outlook& outlook, const Cards& cards);
Objection unless_fighters(const Outlook& outlook, const Cards& cards);

}  // namespace heraldo::quest
