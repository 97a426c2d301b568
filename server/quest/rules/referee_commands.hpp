#pragma once

#include "core/game.hpp"
#include "core/referee_commands.hpp"
#include "quest/rules/play.hpp"
#include "quest/rules/refusal.hpp"

namespace heraldo::quest {

struct SetRules {
  HouseRules rules = read<HouseRules>(Value(Json::object()));
};
REFEREE_COMMAND(SetRules, "set_rules", (), (rules))

struct Remove {
  Text<1, 100> hero;
  Label<longest_reason> reason;
};
REFEREE_COMMAND(Remove, "remove", (hero, reason), ())

struct Deal {};
REFEREE_COMMAND(Deal, "deal", (), ())

MaybeRefusal carry_out(Play& play, const Start& command);
MaybeRefusal carry_out(Play& play, const Pause& command);
MaybeRefusal carry_out(Play& play, const Resume& command);
MaybeRefusal carry_out(Play& play, const End& command);

using RefereeCommand = std::variant<SetRules, Remove, Deal, Start, Pause, Resume, End>;

// Only the host asks for this, when it has seated somebody.
MaybeRefusal seat_player(Play& play, const SeatId& hero);

}  // namespace heraldo::quest
