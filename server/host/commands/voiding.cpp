#include "host/commands/voiding.hpp"

#include "core/lists.hpp"
#include "host/commands/commands.hpp"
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

// Those in a command that came or went, and those who end up otherwise.
std::set<SeatId> seats_concerned(const PendingChanges& pending, const VoidResult& again) {
  std::set<SeatId> seats;
  for (const auto& [origin, entry] : again.commands) {
    seats.merge(seats_in(pending.game(), std::get<CommandEntry>(entry.body)));
  }
  std::map<SeatId, Json> before = seat_parts(pending.game());
  for (const auto& [seat, after] : seat_parts(*again.end.game())) {
    if (before[seat] != after) seats.insert(seat);
  }
  return seats;
}

// A seat cannot be left with no hero, so a void that would make a join fall is refused.
std::optional<Refusal> check_joins_stand(const VoidResult& again) {
  for (const auto& [origin, refusal] : again.refusals) {
    if (std::get<CommandEntry>(again.commands.at(origin).body).command.verb != "join") continue;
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

Outcome<VoidResult> apply_void(PendingChanges& pending, SentCommand sent) {
  if (pending.game().phase() == Phase::ended) pending.change_seed();
  // Deciding again reads the commands from the disk.
  for (const auto& added : pending.entries()) {
    if (added->entry.is<CommandEntry>()) return not_saved("an earlier command is still waiting for the disk");
  }
  const auto target = read_target(sent.command, pending);
  if (!target) return target.refusal();
  if (const auto* origin = std::get_if<EntryNumber>(&*target)) sent.command.fields["entry"] = *origin;

  const VoidEntry voiding{std::move(sent), *target};
  Entry entry{.number = pending.next_number(), .time = pending.now(), .body = voiding};
  VoidResult again = decide_again(pending.timeline(), entry, Reopen::as_found, pending.dice());
  if (auto refusal = check_joins_stand(again)) return *refusal;
  std::set<SeatId> concerned = seats_concerned(pending, again);

  std::get<VoidEntry>(entry.body).effect = again.effect;
  pending.append_step({std::move(entry), again.kept_game});
  for (Stepper::Step& step : again.tail) pending.append_step(std::move(step));
  pending.jump_to(again.end);
  pending.pass_time(pending.now());
  if (voiding.rewinds_to() != nullptr) {
    if (auto refusal = pending.pause_if_running(voiding.by)) return *refusal;
    for (const Seat& seat : pending.records().seats) concerned.insert(seat.id);
  }
  if (pending.records().general.emergency && pending.game().phase() == Phase::running) {
    return not_in_an_emergency();
  }
  tell_of_correction(pending, concerned, voiding.command.fields.at("reason").get<std::string>());
  return again;
}

std::vector<Entry> altered_commands(const PendingChanges& pending, EntryNumber keep) {
  std::map<EntryNumber, const Decision*> decided_again;
  for (const auto& added : pending.entries()) {
    if (const auto* command = added->entry.as<CommandEntry>()) decided_again[command->origin] = command;
  }
  std::vector<Entry> altered;
  const Timeline& timeline = pending.timeline();
  timeline.read(keep + 1, timeline.last(), [&](Entry entry) {
    auto* command = std::get_if<CommandEntry>(&entry.body);
    if (command == nullptr || !timeline.is_in_force(entry.number)) return;
    const auto again = decided_again.find(command->origin);
    if (again == decided_again.end() || again->second->events == command->events) return;
    command->dice = again->second->dice;
    command->events = again->second->events;
    altered.push_back(std::move(entry));
  });
  return altered;
}

std::set<SeatId> seats_in(const Game& game, const CommandEntry& entry) {
  std::set<SeatId> seats;
  if (!entry.command.seat.empty()) seats.insert(entry.command.seat);
  for (const Json& event : entry.events) {
    for (SeatId& seat : game.seats_in(event)) seats.insert(std::move(seat));
  }
  return seats;
}

void tell_of_correction(PendingChanges& pending, const std::set<SeatId>& seats, const std::string& reason) {
  if (seats.empty()) return;
  const Message message{new_id(10), pending.now(), MessageKind::correction, reason};
  for (Seat& seat : pending.edit_records().seats) {
    if (seats.contains(seat.id)) push_bounded(seat.messages, message, most_messages);
  }
}

}  // namespace heraldo::host
