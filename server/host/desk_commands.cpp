#include "host/desk_commands.hpp"

#include "core/lists.hpp"
#include "core/reader.hpp"
#include "host/amendments.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"
#include "protocol/limits.hpp"

namespace heraldo::host {
namespace {

using protocol::longest_name;
using protocol::longest_text;

constexpr int most_open_calls_of_a_kind = 5;
constexpr std::nullopt_t accepted = std::nullopt;

// One command at the desk. Its fields are checked for strays once it has run.
struct Errand {
  Draft& draft;
  const Entry& entry;
  Fields fields;

  Seat& own_seat() const { return *draft.edit_desk().find_seat(entry.order.seat); }

  SeatId seat_in(const Value& value) const {
    SeatId id = value.text(1, protocol::longest_id);
    if (draft.desk().find_seat(id) == nullptr) value.reject("a hero of this game");
    return id;
  }

  void read_text(std::string_view key, std::string& text) {
    if (const auto value = fields.optional(key)) text = value->text(0, longest_text);
  }

  // Names stay out of the journal, so that they can be erased or replaced.
  void log_without_name() const {
    // The phones have shown the last link, which must stay the last.
    if (draft.game().phase() == Phase::ended) return;
    Entry note = entry;
    note.kind = EntryKind::note;
    note.order.fields.erase("name");
    draft.note(std::move(note));
  }
};

std::optional<Refusal> call_referee(Errand& errand) {
  Draft& draft = errand.draft;
  Call call{.id = new_id(10),
            .hero = errand.entry.order.seat,
            .kind = errand.fields.required("kind").word<CallKind>(),
            .at = draft.date(),
            .at_ms = draft.now()};
  errand.read_text("text", call.text);
  if (const auto about = errand.fields.optional("about")) {
    const EntryNumber origin = draft.timeline().origin_of(about->text(1, protocol::longest_id));
    if (origin != 0) call.entry = origin;
  }
  const auto is_like_it = [&](const Call& other) {
    return other.open && other.hero == call.hero && other.kind == call.kind;
  };
  if (count_where(draft.desk().calls, is_like_it) >= most_open_calls_of_a_kind) {
    return Refusal{"no_gain", "The referee has your calls."};
  }
  draft.edit_desk().calls.push_back(std::move(call));
  return accepted;
}

std::optional<Refusal> check_in(Errand& errand) {
  errand.own_seat().check = PhoneCheck{errand.fields.required("sound").boolean(),
                                       errand.fields.required("transport").word<Transport>(),
                                       static_cast<int>(errand.fields.required("delay_ms").number(0, 1e6))};
  return accepted;
}

std::optional<Refusal> report_safe(Errand& errand) {
  errand.own_seat().safe = true;
  return accepted;
}

std::optional<Refusal> announce(Errand& errand) {
  Draft& draft = errand.draft;
  const std::string text = errand.fields.required("text").text(1, longest_text);
  const auto side = errand.fields.optional("side");
  const auto hero = errand.fields.optional("hero");
  Desk& desk = draft.edit_desk();
  if (!side && !hero) {
    push_bounded(desk.board.announcements, {new_id(10), draft.now(), MessageKind::announcement, text},
                 most_messages);
    return accepted;
  }
  const std::string addressee = hero ? errand.seat_in(*hero) : side->text(1, protocol::longest_id);
  bool heard = false;
  for (Seat& seat : desk.seats) {
    if ((hero ? seat.id : draft.game().side_of(seat.id)) != addressee) continue;
    seat.tell(MessageKind::announcement, text, draft.now());
    heard = true;
  }
  if (!heard) return Refusal{"invalid", "Nobody is on that side."};
  return accepted;
}

std::optional<Refusal> close_call(Errand& errand) {
  const Value id = errand.fields.required("call");
  Call* call =
      find_where(errand.draft.edit_desk().calls, [&](const Call& each) { return id.json() == each.id; });
  if (call == nullptr) id.reject("a call of this game");
  call->open = false;
  return accepted;
}

std::optional<Refusal> stop_all(Errand& errand) {
  Desk& desk = errand.draft.edit_desk();
  errand.read_text("meeting_point", desk.board.details.meeting_point);
  // A second tap only moves the meeting point: the roll call goes on.
  if (!std::exchange(desk.board.emergency, true)) {
    for (Seat& seat : desk.seats) seat.safe = false;
  }
  if (errand.draft.game().phase() != Phase::running) return accepted;
  const auto paused = errand.draft.command({.by = errand.entry.by, .order = {"pause"}});
  if (!paused) return paused.refusal();
  return accepted;
}

std::optional<Refusal> all_clear(Errand& errand) {
  errand.draft.edit_desk().board.emergency = false;
  return accepted;
}

std::optional<Refusal> add_hero(Errand& errand) {
  const std::string name = errand.fields.required("name").label(longest_name);
  Entry join = errand.entry;
  join.order.fields.erase("name");
  // The other fields are the ruleset's to check.
  for (const auto& [key, value] : errand.fields.all()) errand.fields.optional(key);
  const auto seat = add_seat(errand.draft, name, std::move(join));
  if (!seat) return seat.refusal();
  return accepted;
}

std::optional<Refusal> lend(Errand& errand) {
  const SeatId hero = errand.seat_in(errand.fields.required("hero"));
  const Value to = errand.fields.required("to");
  const auto borrower = to.is_null() ? std::nullopt : std::optional(errand.seat_in(to));
  if (borrower == hero) to.reject("another hero");
  const Game& game = errand.draft.game();
  if (borrower && game.side_of(*borrower) != game.side_of(hero)) {
    return Refusal{"wrong_side", "Lend it to a teammate."};
  }
  errand.draft.edit_desk().find_seat(hero)->lent_to = borrower;
  errand.log_without_name();
  return accepted;
}

std::optional<Refusal> rename_hero(Errand& errand) {
  const SeatId hero = errand.seat_in(errand.fields.required("hero"));
  const std::string name = errand.fields.required("name").label(longest_name);
  errand.draft.edit_desk().find_seat(hero)->name = name;
  tell_of_correction(errand.draft, {hero}, errand.fields.required("reason").label(longest_text));
  errand.log_without_name();
  return accepted;
}

std::optional<Refusal> set_details(Errand& errand) {
  Details& details = errand.draft.edit_desk().board.details;
  errand.read_text("meeting_point", details.meeting_point);
  errand.read_text("phone", details.phone);
  errand.read_text("wifi_name", details.wifi_name);
  errand.read_text("wifi_password", details.wifi_password);
  errand.read_text("printed_url", details.printed_url);
  return accepted;
}

struct DeskCommand {
  enum class From { player, referee };

  std::string_view verb;
  From from;
  std::optional<Refusal> (*run)(Errand&);
};

const DeskCommand* find_desk_command(std::string_view verb) {
  using From = DeskCommand::From;
  static constexpr auto commands = std::to_array<DeskCommand>({
      {"call", From::player, call_referee},
      {"check_in", From::player, check_in},
      {"report_safe", From::player, report_safe},
      {"announce", From::referee, announce},
      {"close_call", From::referee, close_call},
      {"stop_all", From::referee, stop_all},
      {"all_clear", From::referee, all_clear},
      {"add_hero", From::referee, add_hero},
      {"lend", From::referee, lend},
      {"rename", From::referee, rename_hero},
      {"set_details", From::referee, set_details},
  });
  return find_where(commands, [&](const DeskCommand& command) { return command.verb == verb; });
}

}  // namespace

bool is_desk_command(std::string_view verb) {
  return find_desk_command(verb) != nullptr;
}

std::optional<Refusal> run_desk_command(Draft& draft, const Entry& entry) {
  const DeskCommand& command = *find_desk_command(entry.order.verb);
  const bool from_a_hero = !entry.order.seat.empty();
  if (command.from == DeskCommand::From::referee && from_a_hero) {
    return Refusal{"forbidden", "Only the referee can do that."};
  }
  if (command.from == DeskCommand::From::player && !from_a_hero) {
    return Refusal{"invalid", "Name the hero in `as`."};
  }

  Errand errand{draft, entry, Value(entry.order.fields).fields()};
  if (auto refusal = command.run(errand)) return refusal;
  errand.fields.finish();
  draft.add_receipt({entry.by, entry.id});
  return accepted;
}

}  // namespace heraldo::host
