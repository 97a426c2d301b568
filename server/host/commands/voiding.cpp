#include "host/commands/voiding.hpp"

#include "core/lists.hpp"
#include "host/commands/commands.hpp"
#include "host/commands/marshal_rights.hpp"
#include "host/records/seating.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::host {
namespace {

// What a void of that entry takes back. A command that was decided again goes by its origin.
Outcome<VoidTarget> find_target(const Void& voiding, const PendingChanges& pending) {
  const Timeline& timeline = pending.timeline();
  const EntryNumber number = voiding.entry.value().big_integer(1, timeline.last());
  const Entry target = timeline.at(number);
  if (const auto* timer = target.as<TimerEntry>()) {
    return Refusal{"invalid", "That entry is a timer: void the command that set it, entry " +
                                  std::to_string(timer->origin) + "."};
  }
  const CommandHistory& history = timeline.history();
  const auto* decided = target.as<CommandEntry>();
  const EntryNumber origin = decided != nullptr ? decided->origin : number;
  const CommandHistory::Command* command = history.find_command(origin);
  if (command == nullptr ? !history.is_void(origin) : command->lasting) {
    return Refusal{"invalid", "That entry cannot be voided. To undo a join, remove the hero."};
  }
  if (history.voided().contains(origin)) return Refusal{"no_gain", "That entry is voided already."};
  return VoidTarget(origin);
}

Outcome<VoidTarget> find_target(const Rewind& rewind, const PendingChanges& pending) {
  if (pending.game().phase() == Phase::lobby) return Refusal{"not_started", "The game has not started."};
  return VoidTarget(GameTime(rewind.time_ms.value().big_integer(0, pending.now().count())));
}

Outcome<VoidTarget> read_target(const GameCommand& sent, const PendingChanges& pending) {
  VoidCommand command = blank_with_tag<VoidCommand>(sent.verb).value();
  Fields fields = Value(sent.fields).fields();
  read_fields(fields, command);
  auto target = std::visit([&](const auto& typed) { return find_target(typed, pending); }, command);
  if (target) fields.finish();
  return target;
}

std::map<SeatId, Json> seat_parts(const Game& game) {
  std::map<SeatId, Json> parts;
  for (const Part& part : game.parts(nullptr)) {
    if (part.section == seats_section) parts[part.key] = game.render(part, Sight::inside);
  }
  return parts;
}

// A seat cannot be left with no hero, so a void that would make a join fall is refused.
std::optional<Refusal> check_joins_stand(const CommandHistory& history, const VoidEffect& effect) {
  for (const EntryNumber origin : effect.dropped) {
    if (!history.find_command(origin)->lasting) continue;
    return Refusal{"invalid",
                   "That would shut out the player who joined in entry " + std::to_string(origin) + ".",
                   {{"obstacle", "later_join"}}};
  }
  return std::nullopt;
}

}  // namespace

bool is_void(std::string_view verb) {
  return verb == tag_of<Void> || verb == tag_of<Rewind>;
}

Outcome<Voiding> Voiding::ask(const PendingChanges& pending, SentCommand sent) {
  const auto target = read_target(sent.command, pending);
  if (!target) return target.refusal();
  if (const auto* origin = std::get_if<EntryNumber>(&*target)) sent.command.fields["entry"] = *origin;
  return Voiding({std::move(sent), *target});
}

Entry Voiding::entry_after(const PendingChanges& pending) const {
  return {.number = pending.next_number(), .time = pending.now(), .body = entry_};
}

Decider& Voiding::decider_for(const PendingChanges& pending) {
  const bool has_ended = pending.game().phase() == Phase::ended;
  const EntryNumber number = has_ended ? pending.next_number() : 0;
  const bool has_same_dice = std::exchange(number_after_the_end_, number) == number;
  if (!decider_ || !has_same_dice || !decider_->fits(pending.timeline(), entry_after(pending))) {
    dice_ =
        has_ended ? std::make_shared<const GameDice>(pending.dice_of_a_new_seed()) : pending.shared_dice();
    decider_ = std::make_unique<Decider>(pending.timeline(), entry_after(pending), Reopen::as_found, *dice_);
  }
  return *decider_;
}

void Voiding::work_ahead(const PendingChanges& pending, Progress& progress) {
  decider_for(pending).catch_up(pending.timeline(), entry_after(pending), progress);
}

std::optional<Refusal> Voiding::log(PendingChanges& pending, Progress& progress) {
  const Timeline& timeline = pending.timeline();
  // Deciding again reads the commands from the disk.
  for (const auto& added : pending.entries()) {
    if (added->entry.is<CommandEntry>()) return not_saved("an earlier command is still waiting for the disk");
  }
  if (is_marshal(entry_.by) &&
      !timeline.marshal_acts().is_in_last_of(entry_.by, std::get<EntryNumber>(entry_.target))) {
    return not_the_last_act();
  }
  Decider& decider = decider_for(pending);
  if (pending.game().phase() == Phase::ended) pending.change_seed(*dice_);
  VoidResult again = std::move(decider).finish(timeline, entry_after(pending), progress);
  decider_.reset();
  outcome_ = std::move(again.outcome);
  if (auto refusal = check_joins_stand(timeline.history(), outcome_.effect)) return refusal;
  if (entry_.rewinds_to() == nullptr) find_seats_concerned(timeline, pending.game(), *again.end.game());

  entry_.effect = outcome_.effect;
  pending.log_void(entry_, again.kept_game, std::move(again.tail), again.end);
  if (entry_.rewinds_to() != nullptr) return pending.pause_if_running(entry_.by);
  if (pending.records().general.emergency && pending.game().phase() == Phase::running) {
    return not_in_an_emergency();
  }
  return std::nullopt;
}

// Those in a command that came or went, and those who end up otherwise.
void Voiding::find_seats_concerned(const Timeline& timeline, const Game& before, const Game& after) {
  timeline.read_each(outcome_.effect.voided, [&](const Entry& entry) {
    outcome_.seats.merge(seats_in(before, std::get<CommandEntry>(entry.body)));
  });
  std::map<SeatId, Json> were = seat_parts(before);
  for (const auto& [seat, part] : seat_parts(after)) {
    if (were[seat] != part) outcome_.seats.insert(seat);
  }
}

void Voiding::tell(PendingChanges& pending) const {
  std::set<SeatId> concerned = outcome_.seats;
  if (entry_.rewinds_to() != nullptr) {
    for (const Seat& seat : pending.records().seats) concerned.insert(seat.id);
  }
  tell_of_correction(pending, concerned, entry_.command.fields.at("reason").get<std::string>());
  if (is_marshal(entry_.by)) report_upset_acts(pending, entry_.by, outcome_);
  settle_seats(pending);
}

void tell_of_correction(PendingChanges& pending, const std::set<SeatId>& seats, const std::string& reason) {
  if (seats.empty()) return;
  const Message message{new_id(10), pending.now(), MessageKind::correction, reason};
  for (Seat& seat : pending.edit_records().seats) {
    if (seats.contains(seat.id)) push_bounded(seat.messages, message, most_messages);
  }
}

}  // namespace heraldo::host
