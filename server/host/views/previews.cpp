#include "host/views/previews.hpp"

#include "core/diff.hpp"
#include "host/commands/dispatch.hpp"
#include "host/journal/entry_json.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::host {
namespace {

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

// The commands that a pending void gives other events, each where it stands now and with the new ones.
Json list_altered(const PendingChanges& pending, const VoidOutcome& outcome) {
  std::map<EntryNumber, std::string_view> new_lines;
  for (const auto& added : pending.entries()) {
    for (const TailEntry& again : added->tail) {
      if (again.is_command && outcome.altered.contains(again.origin)) new_lines[again.origin] = again.line;
    }
  }
  std::vector<EntryNumber> numbers;
  numbers.reserve(outcome.altered.size());
  for (const auto& [origin, number] : outcome.altered) numbers.push_back(number);

  Json altered = Json::array();
  pending.timeline().read_each(numbers, [&](Entry entry) {
    entry.body = parse_entry(new_lines.at(entry.as<Decision>()->origin)).body;
    altered.push_back(entry_json(entry));
  });
  return altered;
}

}  // namespace

Outcome<Json> preview_void(const Ruleset& ruleset, const PendingChanges& before, SentCommand sent,
                           Progress& progress) {
  // The desk asks for the reason after showing what will change.
  sent.command.fields["reason"] = "preview";
  auto voiding = Voiding::ask(before, std::move(sent));
  if (!voiding) return voiding.refusal();
  PendingChanges pending = before;
  if (auto refusal = voiding->log(pending, progress)) return *refusal;

  const Timeline& timeline = before.timeline();
  const VoidOutcome& outcome = voiding->outcome();
  Json report = blank_preview(before, pending.game(), pending.now());
  // For a rewind, this is most of the work.
  progress.expect(outcome.effect.voided.size() + outcome.effect.dropped.size() +
                  outcome.effect.restored.size());
  const auto list = [&](const char* name, const std::vector<EntryNumber>& origins) {
    timeline.read_each(origins, [&](const Entry& entry) {
      Json& row = report[name].emplace_back(entry_json(entry));
      if (outcome.refusals.contains(entry.number)) row["refusal"] = outcome.refusals.at(entry.number).code;
      progress.step();
    });
  };
  list("voided", outcome.effect.voided);
  list("dropped", outcome.effect.dropped);
  list("restored", outcome.effect.restored);
  report["altered"] = list_altered(pending, outcome);

  const int began =
      std::get<CommandEntry>(timeline.at(timeline.in_force().front().number).body).rules_version;
  if (began != ruleset.version) report["rules_versions"] = {{"began", began}, {"now", ruleset.version}};
  return report;
}

Outcome<Json> preview(const LiveGame& live, const std::string& by, const protocol::Command& command,
                      Date date) {
  const PendingChanges before = live.begin(date);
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
