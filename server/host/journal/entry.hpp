#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "core/game.hpp"

namespace heraldo::host {

using EntryNumber = std::int64_t;

// The `prev` of a game's first entry.
inline const std::string chain_start(64, '0');

// Who sent a command, when it was no player.
inline constexpr std::string_view the_referee = "referee";
inline constexpr std::string_view the_server = "server";
inline constexpr std::string_view assistant_prefix = "assistant-";
inline constexpr std::string_view marshal_prefix = "marshal-";

// One who may do all that the referee may in a game. A marshal may not.
inline bool is_official(std::string_view by) {
  return by == the_referee || by == the_server || by.starts_with(assistant_prefix);
}

inline bool is_marshal(std::string_view by) {
  return by.starts_with(marshal_prefix);
}

// One who has no hero, and whose word is taken for any.
inline bool is_staff(std::string_view by) {
  return is_official(by) || is_marshal(by);
}

struct SentCommand {
  std::string by;
  std::string id;  // none in the server's own
  GameCommand command;
};

struct RolledDie {
  std::string purpose;
  int ordinal = 0;
  int sides = 0;
  int face = 0;

  bool operator==(const RolledDie&) const = default;
};

// What the rules made of a command or a timer.
struct Decision {
  EntryNumber origin = 0;  // where the command, or the one behind the timer, was first logged
  Ref ref;                 // of that command
  std::vector<RolledDie> dice;
  Json events;
};

// What a void did. The numbers in the lists are origins.
struct VoidEffect {
  EntryNumber keep = 0;  // the last entry that stands; those that follow the void carry on from it
  std::vector<EntryNumber> voided;
  std::vector<EntryNumber> dropped;
  std::vector<EntryNumber> restored;
  std::vector<std::string> reopened;  // the questions that get their full time from the void
  // When work on the void began, if the clock moved on meanwhile and it reopened any. They were first given
  // their time from then.
  std::optional<GameTime> asked;
};

// A void takes back one entry. A rewind is a void of everything after a time.
using VoidTarget = std::variant<EntryNumber, GameTime>;

struct CommandEntry : SentCommand, Decision {
  static constexpr std::string_view kind = "command";
  std::string ruleset;  // in `create` alone, with the version of its rules
  int rules_version = 0;
};

struct TimerEntry : Decision {
  static constexpr std::string_view kind = "timer";
};

struct VoidEntry : SentCommand {
  static constexpr std::string_view kind = "void";
  VoidTarget target;
  VoidEffect effect;

  const GameTime* rewinds_to() const { return std::get_if<GameTime>(&target); }
};

// A command of the host's own, which the rules never see.
struct NoteEntry : SentCommand {
  static constexpr std::string_view kind = "note";
};

// Commits to the seed of the dice that follow.
struct SeedEntry {
  static constexpr std::string_view kind = "seed";
  std::string seed_hash;
};

struct RevealEntry {
  static constexpr std::string_view kind = "reveal";
  std::string seed;
};

// One line of a game's journal.
struct Entry {
  using Body = std::variant<CommandEntry, TimerEntry, VoidEntry, NoteEntry, SeedEntry, RevealEntry>;

  EntryNumber number = 0;
  std::string prev;
  GameTime time{};
  Body body;

  // Null unless it is of that kind, or of one that has that part: `as<Decision>()` finds commands and timers.
  template <class Kind>
  const Kind* as() const {
    const auto pick = []<class Held>(const Held& held) -> const Kind* {
      if constexpr (std::is_base_of_v<Kind, Held>) return &held;
      return nullptr;
    };
    return std::visit(pick, body);
  }

  template <class Kind>
  bool is() const {
    return as<Kind>() != nullptr;
  }

  // Null for a command that a void has decided again, as for any other kind.
  const CommandEntry* as_original_command() const {
    const auto* command = as<CommandEntry>();
    return command != nullptr && command->origin == number ? command : nullptr;
  }

  // Applies its events, if it has any.
  void fold_into(Game& game) const {
    if (const auto* decision = as<Decision>()) game.fold(decision->events, {time, decision->ref});
  }
};

}  // namespace heraldo::host
