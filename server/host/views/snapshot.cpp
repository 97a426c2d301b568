#include "host/views/snapshot.hpp"

#include "core/json_writer.hpp"
#include "host/records/care.hpp"
#include "host/views/station_parts.hpp"

namespace heraldo::host {
namespace {

HERALDO_ENUM(HostSection, phase, game, emergency, announcements, me)

Json render_me(const Game& game, const PrivateRecords& records, const Seat& seat) {
  Json me{{"hero", seat.id}, {"safe", seat.safe}, {"messages", seat.messages}};
  if (records.general.emergency) me["roll_call"] = records.general.emergency_id;
  const auto badge = records.codes.find(badge_of(seat.number));
  if (game.asks_for_badges() && badge != records.codes.end()) me["badge"] = badge->second;
  me["borrowed"] = me["calls"] = Json::array();
  for (const Seat& other : records.seats) {
    if (other.lent_to == seat.id) me["borrowed"].push_back(other.id);
  }
  for (const Call& call : records.calls) {
    if (call.open && !call.upset_by && call.hero == seat.id)
      me["calls"].push_back({{"id", call.id}, {"kind", call.kind}});
  }
  return me;
}

Json render_announcements(const GeneralRecord& general) {
  Json list = general.announcements;
  for (Json& announcement : list) announcement.erase("kind");
  return list;
}

Json render_game(const Snapshot& snapshot, Sight sight) {
  Json game{{"id", snapshot.info->id},
            {"name", snapshot.info->name},
            {"ruleset", snapshot.info->ruleset},
            {"phone", snapshot.records->general.details.phone},
            {"seed_hash", snapshot.proof.seed_hash},
            {"seed", sight == Sight::inside ? snapshot.proof.seed : std::nullopt},
            {"last_link", snapshot.proof.last_link}};
  if (snapshot.related.successor) game["successor"] = *snapshot.related.successor;
  if (snapshot.related.predecessor) game["predecessor"] = *snapshot.related.predecessor;
  return game;
}

Json render_own(const Snapshot& snapshot, HostSection section, const SeatId& owner, Sight sight) {
  const GeneralRecord& general = snapshot.records->general;
  switch (section) {
    case HostSection::phase:
      return snapshot.phase;
    case HostSection::game:
      return render_game(snapshot, sight);
    case HostSection::emergency:
      return general.emergency ? Json{{"meeting_point", general.details.meeting_point}} : Json();
    case HostSection::announcements:
      return render_announcements(general);
    case HostSection::me:
      return render_me(*snapshot.game, *snapshot.records, *snapshot.records->find_seat(owner));
  }
  return nullptr;
}

bool was_renamed(const PrivateRecords& records, const PrivateRecords& earlier) {
  const bool first_names = records.general.details.first_names;
  if (first_names != earlier.general.details.first_names) return true;
  // A newcomer may be somebody's namesake.
  if (first_names && records.seats.size() != earlier.seats.size()) return true;
  const auto same_name = [](const Seat& was, const Seat& is) {
    return was.name == is.name && was.members.empty() == is.members.empty();
  };
  return !std::equal(earlier.seats.begin(), earlier.seats.end(), records.seats.begin(), same_name);
}

void add_changed_seats(std::vector<Part>& parts, const PrivateRecords& records,
                       const PrivateRecords& earlier) {
  const auto add = [&](const SeatId& seat) { parts.push_back({name_of(HostSection::me), "", seat}); };
  const bool concerns_all =
      records.calls != earlier.calls || records.general != earlier.general || records.codes != earlier.codes;
  for (std::size_t index = 0; index < records.seats.size(); ++index) {
    const Seat& seat = records.seats[index];
    const Seat* was = index < earlier.seats.size() ? &earlier.seats[index] : nullptr;
    if (was != nullptr && *was == seat && !concerns_all) continue;
    add(seat.id);
    if (seat.lent_to) add(*seat.lent_to);
    if (was != nullptr && was->lent_to) add(*was->lent_to);
  }
}

}  // namespace

std::vector<Part> Snapshot::parts(const Snapshot* earlier) const {
  if (earlier != nullptr && records != earlier->records && was_renamed(*records, *earlier->records))
    earlier = nullptr;
  if (earlier != nullptr && game->asks_for_badges() != earlier->game->asks_for_badges()) earlier = nullptr;
  const bool all = earlier == nullptr;
  std::vector<Part> parts;
  if (all || game != earlier->game) parts = game->parts(all ? nullptr : earlier->game.get());

  const bool records_changed = all || records != earlier->records;
  const bool general_changed = all || (records_changed && records->general != earlier->records->general);
  if (all || phase != earlier->phase) parts.push_back({name_of(HostSection::phase)});
  if (general_changed || proof != earlier->proof || related != earlier->related) {
    parts.push_back({name_of(HostSection::game)});
  }
  if (general_changed) {
    parts.push_back({name_of(HostSection::emergency)});
    parts.push_back({name_of(HostSection::announcements)});
  }
  static const PrivateRecords no_records;
  if (records_changed) add_changed_seats(parts, *records, all ? no_records : *earlier->records);
  add_station_parts(parts, *this, earlier);
  return parts;
}

Sight Snapshot::sight(const Part& part, const Viewer& viewer) const {
  if (part.owner.empty() && from_word<HostSection>(part.section)) {
    return viewer.kind == Viewer::Kind::marshal ? Sight::outside : Sight::inside;
  }
  return sight_of(*game, part, viewer);
}

bool Snapshot::hides_surnames_from(const Viewer& viewer) const {
  return viewer.kind == Viewer::Kind::everyone && records->general.details.first_names;
}

std::string Snapshot::text_of(const Part& part, Sight sight, const Viewer& viewer) const {
  if (const auto section = from_word<HostSection>(part.section)) {
    return json_text(render_own(*this, *section, part.owner, sight));
  }
  if (const auto section = from_word<StationSection>(part.section)) {
    return json_text(render_station_part(*this, *section, part));
  }
  JsonWriter out;
  game->write(out, part, sight);
  if (const Seat* seat = part.section == seats_section ? records->find_seat(part.key) : nullptr) {
    out.append([&] {
      out.field("name", hides_surnames_from(viewer) ? public_name(*records, *seat) : seat->name);
      out.field("number", seat->number);
    });
  }
  return out.finish();
}

Json Snapshot::view(const Viewer& viewer, GameTime now) const {
  Json json{{"time_ms", now}, {seats_section, Json::object()}};
  for (const Part& part : parts(nullptr)) {
    const Sight seen = sight(part, viewer);
    if (seen == Sight::none) continue;
    place_of(json, part) = Json::parse(text_of(part, seen, viewer));
  }
  return json;
}

}  // namespace heraldo::host
