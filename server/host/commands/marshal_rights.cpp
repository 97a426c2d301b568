#include "host/commands/marshal_rights.hpp"

#include "core/lists.hpp"
#include "host/commands/commands.hpp"
#include "host/commands/voiding.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::host {
namespace {

Refusal for_the_referee(const char* obstacle, std::string message) {
  return {"forbidden", std::move(message), {{"obstacle", obstacle}}};
}

bool is_part_of(const MarshalAct& act, const Entry& entry) {
  const auto* command = entry.as<CommandEntry>();
  return command != nullptr && contains(act.origins, command->origin);
}

std::optional<Refusal> check_taking_back(const LiveGame& live, const PendingChanges& pending,
                                         const std::string& marshal, const Json& fields) {
  const Timeline& timeline = pending.timeline();
  const EntryNumber number = Value(fields).fields().required("entry").big_integer(1, timeline.last());
  const auto act = timeline.marshal_acts().last_of(marshal);
  if (!act || !is_part_of(*act, timeline.at(number))) return not_the_last_act();
  // Game time stands still in a pause, and for good after the end.
  const auto waited = live.time_since_act_of(marshal);
  const bool is_stale = waited ? *waited > time_to_take_back : pending.game().phase() == Phase::ended;
  if (is_stale || pending.now() > act->time + time_to_take_back) {
    return for_the_referee("too_late", "After a minute, only the referee can take an act back.");
  }
  return std::nullopt;
}

}  // namespace

std::optional<Refusal> check_marshals_right(const LiveGame& live, const PendingChanges& pending,
                                            const std::string& marshal, const protocol::Command& command) {
  if (command.as || command.verb == tag_of<StopAll> || command.verb == tag_of<ReportSafe>)
    return std::nullopt;
  if (command.verb == tag_of<Void>) return check_taking_back(live, pending, marshal, command.fields);
  return Refusal{"forbidden", "A marshal can only act for a hero, named in `as`, or stop the game."};
}

Refusal not_the_last_act() {
  return for_the_referee("not_last_act", "A marshal can only take back their own last act.");
}

void report_upset_acts(PendingChanges& pending, const std::string& marshal, const VoidOutcome& outcome) {
  std::vector<EntryNumber> upset;
  for (const auto* origins : {&outcome.effect.voided, &outcome.effect.dropped, &outcome.effect.restored}) {
    upset.insert(upset.end(), origins->begin(), origins->end());
  }
  for (const auto& [origin, number] : outcome.altered) upset.push_back(origin);
  std::ranges::sort(upset);

  const auto own = pending.timeline().marshal_acts().last_of(marshal);
  // One card for each hero, at the first act of theirs: a fight may be five commands.
  std::map<SeatId, EntryNumber> first_upset;
  pending.timeline().read_each(upset, [&](const Entry& entry) {
    if (is_part_of(*own, entry)) return;
    const SeatId& hero = std::get<CommandEntry>(entry.body).command.seat;
    first_upset.try_emplace(hero.empty() ? own->first.command.seat : hero, entry.number);
  });
  for (const auto& [hero, origin] : first_upset) {
    pending.edit_records().calls.push_back({.id = new_id(10),
                                            .hero = hero,
                                            .kind = CallKind::dispute,
                                            .entry = origin,
                                            .at = pending.date(),
                                            .at_ms = pending.now(),
                                            .upset_by = marshal});
  }
}

}  // namespace heraldo::host
