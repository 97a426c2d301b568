#include "host/views/station_parts.hpp"

#include "host/records/care.hpp"

namespace heraldo::host {
namespace {

Json render_last_act(const MarshalAct& act) {
  const CommandEntry& first = act.first;
  return {
      {"entry", first.origin},      {"id", first.id},           {"ref", first.ref},
      {"hero", first.command.seat}, {"do", first.command.verb}, {"fields", first.command.fields},
      {"events", first.events},     {"at_ms", act.time},        {"until_ms", act.time + time_to_take_back}};
}

Json render_marshal(const Snapshot& snapshot, const std::string& id) {
  const Marshals& marshals = *snapshot.marshals;
  const auto own = std::ranges::find(marshals, id, &Marshal::id);
  const auto& act = snapshot.last_acts.at(static_cast<std::size_t>(own - marshals.begin()));
  Json marshal = *own;
  marshal["last_act"] = act ? render_last_act(*act) : Json();
  const GeneralRecord& general = snapshot.records->general;
  if (general.emergency) marshal["roll_call"] = general.emergency_id;
  return marshal;
}

// It names what it shows, since a seat holds its login too.
Json render_roll(const PrivateRecords& records, const Seat& seat) {
  Json entry = roll_entry(seat);
  const auto badge = records.codes.find(badge_of(seat.number));
  if (badge != records.codes.end()) entry["badge"] = badge->second;
  return entry;
}

void add_changed_roll(std::vector<Part>& parts, const PrivateRecords& records,
                      const PrivateRecords* earlier) {
  if (earlier == &records) return;
  const bool all = earlier == nullptr || records.codes != earlier->codes;
  for (std::size_t index = 0; index < records.seats.size(); ++index) {
    const Seat& seat = records.seats[index];
    if (!all && index < earlier->seats.size() && earlier->seats[index] == seat) continue;
    parts.push_back({name_of(StationSection::roll), seat.id, SeatId(every_marshal)});
  }
}

}  // namespace

void add_station_parts(std::vector<Part>& parts, const Snapshot& snapshot, const Snapshot* earlier) {
  const Marshals& marshals = *snapshot.marshals;
  if (marshals.empty()) return;
  for (Part& part : snapshot.game->marshals_parts(parts)) parts.push_back(std::move(part));
  add_changed_roll(parts, *snapshot.records, earlier != nullptr ? earlier->records.get() : nullptr);

  const bool all = earlier == nullptr || earlier->marshals != snapshot.marshals ||
                   earlier->records->general != snapshot.records->general;
  if (all) parts.push_back({name_of(StationSection::marshals), "", SeatId(every_marshal)});
  for (std::size_t index = 0; index < marshals.size(); ++index) {
    if (!all && earlier->last_acts[index] == snapshot.last_acts[index]) continue;
    parts.push_back({name_of(StationSection::marshal), "", marshals[index].id});
  }
}

Json render_station_part(const Snapshot& snapshot, StationSection section, const Part& part) {
  switch (section) {
    case StationSection::marshal:
      return render_marshal(snapshot, part.owner);
    case StationSection::marshals:
      return *snapshot.marshals;
    case StationSection::roll:
      return render_roll(*snapshot.records, *snapshot.records->find_seat(part.key));
  }
  return nullptr;
}

}  // namespace heraldo::host
