#include "host/views/reports.hpp"

#include "host/journal/entry_json.hpp"
#include "host/records/care.hpp"

namespace heraldo::host {
namespace {

constexpr std::size_t most_voids_named = 5;

class Standings {
 public:
  explicit Standings(const Timeline& timeline) : timeline_(timeline), voided_(timeline.history().voided()) {}

  const char* of(const Entry& entry) const {
    if (timeline_.is_in_force(entry.number)) return "live";
    const auto* decision = entry.as<Decision>();
    if (decision == nullptr) return voided_.contains(entry.number) ? "voided" : "live";
    if (voided_.contains(decision->origin)) return "voided";
    return timeline_.stands(decision->origin) ? "redone" : "dropped";
  }

 private:
  const Timeline& timeline_;
  std::set<EntryNumber> voided_;
};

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
  return {{"entries", entries},
          {"last", timeline.last()},
          {"revision", timeline.history().voids()},
          {"latest_voids", timeline.history().latest_voids(most_voids_named)}};
}

}  // namespace heraldo::host
