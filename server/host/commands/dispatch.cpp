#include "host/commands/dispatch.hpp"

#include "host/commands/context.hpp"
#include "host/commands/marshal_rights.hpp"
#include "host/commands/voiding.hpp"
#include "host/records/care.hpp"
#include "host/records/seating.hpp"

namespace heraldo::host {
namespace {

Refusal forbidden(std::string message) {
  return {"forbidden", std::move(message)};
}

bool is_on_disk(const LiveGame& live, const PendingChanges::Receipt& receipt) {
  return live.has_receipt(receipt) || live.timeline().has_accepted(receipt.by, receipt.id);
}

template <class Command>
concept Urgent = Command::is_urgent;

bool is_urgent(std::string_view verb) {
  const auto command = blank_with_tag<HostCommand>(verb);
  return command &&
         std::visit([]<class Command>(const Command& /*blank*/) { return Urgent<Command>; }, *command);
}

// Throws BadInput.
template <class Command>
std::optional<Refusal> run_host_command(PendingChanges& pending, const SentCommand& sent, Command command) {
  constexpr bool is_a_players = boost::mp11::mp_contains<PlayerCommand, Command>::value;
  const bool from_a_hero = !sent.command.seat.empty();
  if (from_a_hero && !is_a_players) return forbidden("Only the referee can do that.");
  if (!from_a_hero && is_a_players) return Refusal{"invalid", "Name the hero in `as`."};

  Fields fields = Value(sent.command.fields).fields();
  read_fields(fields, command);
  if (auto refusal = run(command, {pending, sent})) return refusal;
  fields.finish();
  pending.add_receipt({sent.by, sent.id});
  return accepted;
}

std::optional<Refusal> put_to_the_rules(PendingChanges& pending, SentCommand sent) {
  // A game can be over as it starts, so the phase afterwards would not tell.
  const bool sets_going = sent.command.verb == "start" || sent.command.verb == "resume";
  if (sent.command.verb == "deal") add_head_counts(sent.command.fields, pending.records());
  const auto logged = pending.command(std::move(sent));
  if (!logged) return logged.refusal();
  if (sets_going && pending.records().general.emergency) return not_in_an_emergency();
  const GameCommand& command = (*logged)->command;
  if (const auto reason = command.fields.find("reason");
      reason != command.fields.end() && command.by_referee) {
    tell_of_correction(pending, seats_in(pending.game(), **logged), reason->get<std::string>());
  }
  return std::nullopt;
}

bool is_a_repeat(const LiveGame& live, const PendingChanges& pending,
                 const PendingChanges::Receipt& receipt) {
  return live.has_receipt(receipt) || live.has_unsaved_receipt(receipt) || pending.has_accepted(receipt);
}

// What any command must pass, whoever decides it.
Outcome<SentCommand> admit(const LiveGame& live, const PendingChanges& pending, const std::string& by,
                           const protocol::Command& command) {
  // A name or a note can still be taken out of a game that was left behind, and an emergency ended.
  const bool tidies_up =
      command.verb == tag_of<Rename> || command.verb == tag_of<SetCare> || command.verb == tag_of<AllClear>;
  if (auto closed = live.why_closed(); closed && (!tidies_up || live.is_imported())) return *closed;

  const bool staff = is_staff(by);
  if (command.as && !may_act_as(pending.records(), by, *command.as)) {
    return staff ? Refusal{"invalid", "`as` names no hero of this game."}
                 : forbidden("Only the referee can act for a hero that is not lent to you.");
  }
  if (command.verb == "create" || command.verb == "join") return forbidden("Only the server does that.");
  if (command.expires && pending.now() > *command.expires) {
    return Refusal{"expired", "The command came too late."};
  }
  if (is_marshal(by)) {
    if (auto refusal = check_marshals_right(live, pending, by, command)) return *refusal;
  }
  return SentCommand{.by = by,
                     .id = command.id,
                     .command = {command.verb, command.fields, command.as.value_or(staff ? "" : by)}};
}

std::optional<Refusal> read_prop(const PrivateRecords& records, const protocol::Command& command,
                                 SentCommand& sent) {
  if (!command.code) return std::nullopt;
  const auto prop = records.read_code(*command.code);
  if (!prop) return Refusal{"wrong_code", "No prop or badge of this game has that code."};
  const Seat* wearer = records.wearer_of(*prop);
  sent.command.prop = wearer != nullptr ? std::string(badge_prefix) + wearer->id : *prop;
  return std::nullopt;
}

}  // namespace

bool may_act_as(const PrivateRecords& records, const std::string& by, const SeatId& hero) {
  const Seat* seat = records.find_seat(hero);
  return seat != nullptr && (is_staff(by) || seat->lent_to == by);
}

bool is_staffs_void(const std::string& by, const protocol::Command& command) {
  return is_void(command.verb) && is_staff(by) && !command.as;
}

std::optional<Refusal> dispatch(const LiveGame& live, PendingChanges& pending, const std::string& by,
                                const protocol::Command& command) {
  if (is_a_repeat(live, pending, {by, command.id})) return std::nullopt;
  auto sent = admit(live, pending, by, command);
  if (!sent) return sent.refusal();
  if (const auto own = blank_with_tag<HostCommand>(command.verb)) {
    return std::visit([&](const auto& blank) { return run_host_command(pending, *sent, blank); }, *own);
  }
  if (is_void(command.verb)) return forbidden("Only the referee can do that.");
  if (auto refusal = read_prop(pending.records(), command, *sent)) return refusal;
  sent->command.done = command.done;
  if (auto refusal = put_to_the_rules(pending, std::move(*sent))) return refusal;
  if (is_official(by)) settle_seats(pending);
  return std::nullopt;
}

Outcome<std::optional<Voiding>> ask_for_void(const LiveGame& live, const PendingChanges& pending,
                                             const std::string& by, const protocol::Command& command) {
  if (is_a_repeat(live, pending, {by, command.id})) return std::optional<Voiding>();
  auto sent = admit(live, pending, by, command);
  if (!sent) return sent.refusal();
  if (auto refusal = read_prop(pending.records(), command, *sent)) return *refusal;
  auto voiding = Voiding::ask(pending, std::move(*sent));
  if (!voiding) return voiding.refusal();
  return std::optional(std::move(*voiding));
}

Job command_job(const std::shared_ptr<LiveGame>& live, std::string by, protocol::Command command,
                std::function<void(const JobResult&)> done) {
  Job job{.live = live, .urgent = is_urgent(command.verb)};
  // A phone that asks whether an id has landed is trying nothing that the referee should hear of.
  const bool only_asks = command.expires == GameTime(0);
  RefusedCommand refused{.by = by, .hero = command.as, .do_ = command.verb, .id = command.id};
  if (!is_staff(by) && !(command.as && may_act_as(live->records(), by, *command.as))) refused.hero = by;
  PendingChanges::Receipt receipt{by, command.id};

  if (is_staffs_void(by, command)) {
    job.voiding = {receipt, [live, by, command](const PendingChanges& pending) {
                     return ask_for_void(*live, pending, by, command);
                   }};
  } else {
    job.work = [live, by = std::move(by), command = std::move(command)](PendingChanges& pending) {
      return dispatch(*live, pending, by, command);
    };
  }
  job.done = [live, only_asks, refused = std::move(refused), receipt = std::move(receipt),
              done = std::move(done)](const JobResult& result) mutable {
    // A repeat is on disk already, whatever became of the commit that it came with.
    if (!result.is_saved() && is_on_disk(*live, receipt)) return done({});
    if (result.kind == JobResult::Kind::refused && !only_asks) {
      refused.code = result.refusal.code;
      refused.message = result.refusal.message;
      refused.at_ms = live->now();
      live->note_refused(std::move(refused));
    }
    done(result);
  };
  return job;
}

}  // namespace heraldo::host
