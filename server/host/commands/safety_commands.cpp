#include "core/lists.hpp"
#include "host/commands/context.hpp"
#include "host/records/care.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::host {
namespace {

constexpr int most_open_calls_of_a_kind = 5;

Call& call_named(const UnreadId& id, PendingChanges& pending) {
  return item_named(id, pending.edit_records().calls, "a call of this game");
}

}  // namespace

std::optional<Refusal> run(const CallReferee& command, const CommandContext& context) {
  PendingChanges& pending = context.pending;
  Call call{.id = new_id(10),
            .hero = context.sent.command.seat,
            .kind = command.kind,
            .text = command.text,
            .at = pending.date(),
            .at_ms = pending.now()};
  const EntryNumber origin = command.about ? pending.timeline().origin_of(*command.about) : 0;
  if (origin != 0) call.entry = origin;
  const auto is_like_it = [&](const Call& other) {
    return other.open && !other.upset_by && other.hero == call.hero && other.kind == call.kind;
  };
  if (count_where(pending.records().calls, is_like_it) >= most_open_calls_of_a_kind) {
    return Refusal{"no_gain", "The referee has your calls."};
  }
  pending.edit_records().calls.push_back(std::move(call));
  return accepted;
}

std::optional<Refusal> run(const CloseCall& command, const CommandContext& context) {
  call_named(command.call, context.pending).open = false;
  return accepted;
}

std::optional<Refusal> run(const ReopenCall& command, const CommandContext& context) {
  call_named(command.call, context.pending).open = true;
  return accepted;
}

std::optional<Refusal> run(const Announce& command, const CommandContext& context) {
  const Game& game = context.pending.game();
  PrivateRecords& records = context.pending.edit_records();
  Message message{new_id(10), context.pending.now(), MessageKind::announcement, command.text};
  if (records.general.emergency) message.emergency = true;
  if (command.hero) {
    push_bounded(seat_named(*command.hero, records).messages, message, most_messages);
    return accepted;
  }
  if (!command.side) {
    push_bounded(records.general.announcements, message, most_messages);
    return accepted;
  }
  const auto side = read<std::string>(command.side->value());
  bool heard = false;
  for (Seat& seat : records.seats) {
    if (game.side_of(seat.id) != side || game.has_left(seat.id)) continue;
    push_bounded(seat.messages, message, most_messages);
    heard = true;
  }
  if (!heard) return Refusal{"invalid", "Nobody is on that side."};
  return accepted;
}

std::optional<Refusal> run(const StopAll& command, const CommandContext& context) {
  PrivateRecords& records = context.pending.edit_records();
  if (command.meeting_point) records.general.details.meeting_point = *command.meeting_point;
  // A second tap only moves the meeting point: the roll call goes on.
  if (!std::exchange(records.general.emergency, true)) {
    records.general.emergency_id = new_id(10);
    for (Seat& seat : records.seats) mark_safe(seat, false);
  }
  return context.pending.pause_if_running(context.sent.by);
}

std::optional<Refusal> run(const ReportSafe& command, const CommandContext& context) {
  if (command.roll_call && *command.roll_call != context.pending.records().general.emergency_id) {
    return Refusal{"expired", "That answers the roll call of another emergency."};
  }
  Seat& seat = context.own_seat();
  if (!command.member) {
    mark_safe(seat, command.safe);
    return accepted;
  }
  PatrolMember* member = find_where(
      seat.members, [id = int{*command.member}](const PatrolMember& each) { return each.id == id; });
  if (member == nullptr) return Refusal{"invalid", "`member` names no child of that patrol."};
  member->safe = command.safe;
  settle_safety(seat);
  return accepted;
}

std::optional<Refusal> run(const AllClear& /*command*/, const CommandContext& context) {
  PrivateRecords& records = context.pending.edit_records();
  records.general.emergency = false;
  const auto is_of_the_emergency = [](const Message& message) { return message.emergency == true; };
  std::erase_if(records.general.announcements, is_of_the_emergency);
  for (Seat& seat : records.seats) std::erase_if(seat.messages, is_of_the_emergency);
  return accepted;
}

}  // namespace heraldo::host
