#pragma once

#include "core/describe.hpp"

// Describes a command of the referee's, and declares its rule with the ruleset's own `Play` and
// `MaybeRefusal`. `carry_out` refuses before it emits anything.
#define REFEREE_COMMAND(Type, verb, required, optional) \
  HERALDO_COMMAND(Type, verb, required, optional)       \
  MaybeRefusal carry_out(Play& play, const Type& command);

// The commands that every ruleset takes from the referee.

namespace heraldo {

struct Start {};
HERALDO_COMMAND(Start, "start", (), ())

struct Pause {};
HERALDO_COMMAND(Pause, "pause", (), ())

struct Resume {};
HERALDO_COMMAND(Resume, "resume", (), ())

struct End {};
HERALDO_COMMAND(End, "end", (), ())

}  // namespace heraldo
