#include "host/records/private_records.hpp"

#include "core/lists.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::host {

namespace {

template <class Item>
std::vector<Item> load_list(db::Store& store, db::GameRow game, const char* kind) {
  std::vector<Item> items;
  for (const db::Record& record : store.records(game, kind)) {
    items.push_back(Json::parse(record.body).get<Item>());
  }
  return items;
}

// The lists only grow, so an item keeps its place.
template <class Item>
void save_list(db::Store& store, db::GameRow game, const char* kind, const std::vector<Item>& items,
               const std::vector<Item>& saved) {
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index < saved.size() && items[index] == saved[index]) continue;
    store.put(game, {kind, items[index].id, Json(items[index]).dump()});
  }
}

}  // namespace

const Seat* PrivateRecords::find_seat(const SeatId& id) const {
  return find_where(seats, [&](const Seat& seat) { return seat.id == id; });
}

Seat* PrivateRecords::find_seat(const SeatId& id) {
  return find_where(seats, [&](const Seat& seat) { return seat.id == id; });
}

std::optional<std::string> PrivateRecords::read_code(std::string_view typed) const {
  const std::string code = tidy_code(typed);
  // Every code is compared, so that the time taken says nothing about any.
  std::optional<std::string> found;
  for (const auto& [prop, known] : codes) {
    if (same_code(known, code)) found = prop;
  }
  return found;
}

const Seat* PrivateRecords::wearer_of(const std::string& badge) const {
  return find_where(seats, [&](const Seat& seat) { return badge_of(seat.number) == badge; });
}

const std::string& PrivateRecords::code_for(const std::string& prop) {
  while (!codes.contains(prop)) {
    const std::string code = new_code(prop_code_length);
    if (!read_code(code)) codes[prop] = code;
  }
  return codes.at(prop);
}

PrivateRecords load_records(db::Store& store, db::GameRow game) {
  PrivateRecords records{.seats = load_list<Seat>(store, game, "seat"),
                         .calls = load_list<Call>(store, game, "call"),
                         .arrivals = load_list<Arrival>(store, game, "arrival")};
  std::ranges::sort(records.seats, {}, &Seat::number);
  if (const auto general = store.record(game, "board", "")) Json::parse(*general).get_to(records.general);
  if (const auto codes = store.record(game, "codes", "")) Json::parse(*codes).get_to(records.codes);
  return records;
}

void save_records(db::Store& store, db::GameRow game, const PrivateRecords& records,
                  const PrivateRecords& saved) {
  save_list(store, game, "seat", records.seats, saved.seats);
  save_list(store, game, "call", records.calls, saved.calls);
  save_list(store, game, "arrival", records.arrivals, saved.arrivals);
  if (records.general != saved.general) store.put(game, {"board", "", Json(records.general).dump()});
  if (records.codes != saved.codes) store.put(game, {"codes", "", Json(records.codes).dump()});
}

std::int64_t count_players(db::Store& store, db::GameRow game) {
  // A damaged seat is left for its own game to complain of.
  return count_where(store.records(game, "seat"), [](const db::Record& record) {
    const Json seat = Json::parse(record.body, nullptr, false);
    return !seat.contains("left") || seat.at("left") == false;
  });
}

}  // namespace heraldo::host
