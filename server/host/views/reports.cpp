#include "host/views/reports.hpp"

#include "core/diff.hpp"
#include "host/commands/dispatch.hpp"
#include "host/commands/voiding.hpp"
#include "host/journal/entry_json.hpp"
#include "host/records/care.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::host {
namespace {

class Standings {
 public:
  explicit Standings(const Timeline& timeline) : timeline_(timeline), voided_(timeline.history().voided()) {}

  const char* of(const Entry& entry) const {
    if (timeline_.is_in_force(entry.number)) return "live";
    const auto* decision = entry.as<Decision>();
    if (decision == nullptr) return voided_.contains(entry.number) ? "voided" : "live";
    if (voided_.contains(decision->origin)) return "voided";
    const auto stands_again = [&](const Timeline::EntryInForce& each) {
      return each.is_command && each.origin == decision->origin;
    };
    const auto& in_force = timeline_.in_force();
    const auto later =
        std::ranges::lower_bound(in_force, decision->origin, {}, &Timeline::EntryInForce::number);
    return std::any_of(later, in_force.end(), stands_again) ? "redone" : "dropped";
  }

 private:
  const Timeline& timeline_;
  std::set<EntryNumber> voided_;
};

Json list_changes(const Json& view_before, const Json& view_after) {
  std::vector<Difference> differences = diff(&view_before, &view_after);
  std::ranges::sort(differences, {}, &Difference::path);
  Json changes = Json::array();
  for (const Difference& each : differences) {
    if (each.before_or_null() == each.after_or_null()) continue;
    changes.push_back(
        {{"path", each.path}, {"before", each.before_or_null()}, {"after", each.after_or_null()}});
  }
  return changes;
}

Json blank_preview(const PendingChanges& before, const Game& after, GameTime time_after) {
  const Json changes = list_changes(view_of(before.game(), Viewer::referee(), before.now()),
                                    view_of(after, Viewer::referee(), time_after));
  Json report{{"changes", changes}};
  for (const char* list : {"events", "voided", "dropped", "restored"}) report[list] = Json::array();
  return report;
}

Outcome<Json> preview_void(const LiveGame& live, const PendingChanges& before, SentCommand sent) {
  if (auto closed = live.why_closed()) return *closed;
  // The desk asks for the reason after showing what will change.
  sent.command.fields["reason"] = "preview";
  PendingChanges pending = before;
  const auto again = apply_void(pending, std::move(sent));
  if (!again) return again.refusal();

  Json report = blank_preview(before, pending.game(), pending.now());
  const auto list = [&](const char* name, const std::vector<EntryNumber>& origins) {
    for (const EntryNumber origin : origins) {
      Json& row = report[name].emplace_back(entry_json(again->commands.at(origin)));
      if (again->refusals.contains(origin)) row["refusal"] = again->refusals.at(origin).code;
    }
  };
  list("voided", again->effect.voided);
  list("dropped", again->effect.dropped);
  list("restored", again->effect.restored);
  report["altered"] = Json::array();
  for (const Entry& entry : altered_commands(pending, again->effect.keep)) {
    report["altered"].push_back(entry_json(entry));
  }

  const Entry creation = live.timeline().at(live.timeline().in_force().front().number);
  const int began = std::get<CommandEntry>(creation.body).rules_version;
  const int version = live.ruleset().version;
  if (began != version) report["rules_versions"] = {{"began", began}, {"now", version}};
  return report;
}

}  // namespace

Json desk_report(LiveGame& live) {
  const PrivateRecords& records = live.records();
  Json seats = Json::object();
  for (const Seat& seat : records.seats) {
    const Contact& contact = live.contacts()[seat.id];
    seats[seat.id] = {{"claimed", seat.claimed},
                      {"bot", seat.bot},
                      {"online", contact.sockets > 0},
                      {"last_contact", contact.last > 0 ? Json(contact.last) : Json()},
                      {"put_away", contact.put_away ? Json(*contact.put_away) : Json()},
                      {"saw_stop", records.general.emergency && !contact.stop_seen.empty() &&
                                       contact.stop_seen == records.general.emergency_id},
                      {"recovery_code", seat.recovery_code},
                      {"lent_to", seat.lent_to},
                      {"check", seat.check}};
    seats[seat.id].update(roll_entry(seat));
  }
  Json arrivals = records.arrivals;
  for (Json& arrival : arrivals) arrival.erase("join_hash");
  std::set<std::string> view_faults;
  for (const auto& [place, cause] : live.subscribers().faults()) view_faults.insert(place.first);
  return {{"join_code", live.info().join_code},
          {"watch_key", records.general.watch_key},
          {"details", records.general.details},
          {"seats", seats},
          {"calls", records.calls},
          {"arrivals", arrivals},
          {"view_faults", view_faults},
          {"refusals", live.refused_commands()}};
}

Json entries_report(const Timeline& timeline, EntryNumber first, EntryNumber last) {
  const Standings standings(timeline);
  Json entries = Json::array();
  timeline.read(first, last, [&](const Entry& entry) {
    entries.emplace_back(entry_json(entry))["standing"] = standings.of(entry);
  });
  return {{"entries", entries}, {"last", timeline.last()}, {"revision", timeline.history().voids()}};
}

Outcome<Json> preview(const LiveGame& live, const std::string& by, const protocol::Command& command,
                      Date date) {
  const PendingChanges before = live.begin(date);
  if (is_void(command.verb)) {
    return preview_void(live, before, {.by = by, .command = {command.verb, command.fields}});
  }

  PendingChanges pending = before;
  pending.commit_to_seed({new_secret()});
  const std::size_t first_new = pending.entries().size();
  if (auto refusal = dispatch(live, pending, by, command)) return *refusal;
  Json report = blank_preview(before, pending.game(), pending.now());
  for (std::size_t index = first_new; index < pending.entries().size(); ++index) {
    const auto* decision = pending.entries()[index]->entry.as<Decision>();
    if (decision == nullptr) continue;
    for (const Json& event : decision->events) report["events"].push_back(event);
  }
  return report;
}

}  // namespace heraldo::host
