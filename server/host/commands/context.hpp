#pragma once

#include "host/commands/commands.hpp"
#include "host/pending_changes.hpp"

namespace heraldo::host {

inline constexpr std::nullopt_t accepted = std::nullopt;

// What the rule of a host command works on.
struct CommandContext {
  PendingChanges& pending;
  const SentCommand& sent;

  Seat& own_seat() const { return *pending.edit_records().find_seat(sent.command.seat); }

  // Names stay out of the journal, so that they can be erased or replaced.
  void log_without_name() const {
    // The phones have shown the last link, which must stay the last.
    if (pending.game().phase() == Phase::ended) return;
    NoteEntry note{sent};
    note.command.fields.erase("name");
    pending.log(std::move(note));
  }
};

// The item with that id. Throws BadInput if there is none.
template <class Item>
Item& item_named(const UnreadId& id, std::vector<Item>& list, const char* expected) {
  const auto found = std::ranges::find(list, read<std::string>(id.value()), &Item::id);
  if (found == list.end()) id.value().reject(expected);
  return *found;
}

inline Seat& seat_named(const UnreadId& id, PrivateRecords& records) {
  return item_named(id, records.seats, "a hero of this game");
}

// Calls, announcements and emergencies: safety_commands.cpp.
std::optional<Refusal> run(const CallReferee& command, const CommandContext& context);
std::optional<Refusal> run(const CloseCall& command, const CommandContext& context);
std::optional<Refusal> run(const ReopenCall& command, const CommandContext& context);
std::optional<Refusal> run(const Announce& command, const CommandContext& context);
std::optional<Refusal> run(const StopAll& command, const CommandContext& context);
std::optional<Refusal> run(const ReportSafe& command, const CommandContext& context);
std::optional<Refusal> run(const AllClear& command, const CommandContext& context);

// Notes, patrols and the roll call's lists: care_commands.cpp.
void take_care(Seat& seat, const CareFields& fields);
std::optional<Refusal> run(const SetCare& command, const CommandContext& context);
std::optional<Refusal> run(const ShareRoll& command, const CommandContext& context);

// Who holds which seat, and the set-up: seat_commands.cpp.
std::optional<Refusal> run(const CheckIn& command, const CommandContext& context);
std::optional<Refusal> run(const AddHero& command, const CommandContext& context);
std::optional<Refusal> run(const Lend& command, const CommandContext& context);
std::optional<Refusal> run(const Rename& command, const CommandContext& context);
std::optional<Refusal> run(const SignOut& command, const CommandContext& context);
std::optional<Refusal> run(const RenewCodes& command, const CommandContext& context);
std::optional<Refusal> run(const AnswerArrival& command, const CommandContext& context);
std::optional<Refusal> run(const SetDetails& command, const CommandContext& context);

}  // namespace heraldo::host
