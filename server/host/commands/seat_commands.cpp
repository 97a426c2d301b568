#include "host/commands/context.hpp"
#include "host/commands/voiding.hpp"
#include "host/records/seating.hpp"

namespace heraldo::host {

std::optional<Refusal> run(const CheckIn& command, const CommandContext& context) {
  // Browsers measure in fractions of a millisecond.
  const auto delay_ms = static_cast<int>(command.delay_ms.value().number(0, 1e6));
  context.own_seat().check = PhoneCheck{command.sound, command.transport, delay_ms};
  return accepted;
}

std::optional<Refusal> run(const AddHero& command, const CommandContext& context) {
  SentCommand join = context.sent;
  for (const char* personal : {"name", "note", "members"}) join.command.fields.erase(personal);
  const auto seat = add_seat(context.pending, command.name, std::move(join));
  if (!seat) return seat.refusal();
  take_care(*context.pending.edit_records().find_seat(*seat), command);
  return accepted;
}

std::optional<Refusal> run(const Lend& command, const CommandContext& context) {
  PrivateRecords& records = context.pending.edit_records();
  Seat& seat = seat_named(command.hero, records);
  seat.lent_to.reset();
  if (command.to) {
    const Game& game = context.pending.game();
    const SeatId& borrower = seat_named(*command.to, records).id;
    if (borrower == seat.id) command.to->value().reject("another hero");
    if (game.has_left(seat.id) || game.has_left(borrower)) {
      return Refusal{"invalid", "A removed hero can neither lend nor borrow."};
    }
    if (game.side_of(borrower) != game.side_of(seat.id))
      return Refusal{"wrong_side", "Lend it to a teammate."};
    seat.lent_to = borrower;
  }
  context.log_without_name();
  return accepted;
}

std::optional<Refusal> run(const Rename& command, const CommandContext& context) {
  Seat& seat = seat_named(command.hero, context.pending.edit_records());
  seat.name = command.name;
  tell_of_correction(context.pending, {seat.id}, command.reason);
  context.log_without_name();
  return accepted;
}

std::optional<Refusal> run(const SignOut& command, const CommandContext& context) {
  const SeatId hero = seat_named(command.hero, context.pending.edit_records()).id;
  vacate(context.pending, hero);
  context.log_without_name();
  return accepted;
}

std::optional<Refusal> run(const RenewCodes& /*command*/, const CommandContext& context) {
  for (Seat& seat : context.pending.edit_records().seats) renew_recovery_code(context.pending, seat);
  return accepted;
}

std::optional<Refusal> run(const AnswerArrival& command, const CommandContext& context) {
  Arrival& arrival =
      item_named(command.arrival, context.pending.edit_records().arrivals, "an arrival of this game");
  const bool is_seated = arrival.join_hash.empty();
  if (is_seated && !command.admit)
    return Refusal{"no_gain", "They have their hero already: sign it out instead."};
  arrival.state = command.admit ? ArrivalState::admitted : ArrivalState::turned_away;
  arrival.open = false;
  return accepted;
}

std::optional<Refusal> run(const SetDetails& command, const CommandContext& context) {
  Details& details = context.pending.edit_records().general.details;
  if (command.meeting_point) details.meeting_point = *command.meeting_point;
  if (command.phone) details.phone = *command.phone;
  if (command.wifi_name) details.wifi_name = *command.wifi_name;
  if (command.wifi_password) details.wifi_password = *command.wifi_password;
  if (command.printed_url) details.printed_url = *command.printed_url;
  if (command.approve_arrivals) details.approve_arrivals = *command.approve_arrivals;
  if (command.first_names) details.first_names = *command.first_names;
  if (command.when) details.when = *command.when;
  if (command.place) details.place = *command.place;
  if (command.bring) details.bring = *command.bring;
  return accepted;
}

}  // namespace heraldo::host
