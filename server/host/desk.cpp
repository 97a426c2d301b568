#include "host/desk.hpp"

#include "core/lists.hpp"
#include "host/secrets.hpp"

namespace heraldo::host {

HERALDO_JSON(Seat, id, name, number, claimed, bot, recovery_code, join_hash, lent_to, safe, check, messages)
HERALDO_JSON(Noticeboard, details, emergency, announcements, watch_key, seed)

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

void Seat::tell(MessageKind kind, std::string text, GameTime now) {
  push_bounded(messages, {new_id(10), now, kind, std::move(text)}, most_messages);
}

const Seat* Desk::find_seat(const SeatId& id) const {
  return find_where(seats, [&](const Seat& seat) { return seat.id == id; });
}

Seat* Desk::find_seat(const SeatId& id) {
  return find_where(seats, [&](const Seat& seat) { return seat.id == id; });
}

std::optional<std::string> Desk::read_code(std::string_view typed) const {
  const std::string code = tidy_code(typed);
  // Every code is compared, so that the time taken says nothing about any.
  std::optional<std::string> found;
  for (const auto& [prop, known] : codes) {
    if (same_code(known, code)) found = prop;
  }
  return found;
}

const std::string& Desk::code_for(const std::string& prop) {
  while (!codes.contains(prop)) {
    const std::string code = new_code(prop_code_length);
    if (!read_code(code)) codes[prop] = code;
  }
  return codes.at(prop);
}

Desk load_desk(db::Store& store, db::GameRow game) {
  Desk desk{.seats = load_list<Seat>(store, game, "seat"), .calls = load_list<Call>(store, game, "call")};
  std::ranges::sort(desk.seats, {}, &Seat::number);
  if (const auto board = store.record(game, "board", "")) Json::parse(*board).get_to(desk.board);
  if (const auto codes = store.record(game, "codes", "")) Json::parse(*codes).get_to(desk.codes);
  return desk;
}

void save_desk(db::Store& store, db::GameRow game, const Desk& desk, const Desk& saved) {
  save_list(store, game, "seat", desk.seats, saved.seats);
  save_list(store, game, "call", desk.calls, saved.calls);
  if (desk.board != saved.board) store.put(game, {"board", "", Json(desk.board).dump()});
  if (desk.codes != saved.codes) store.put(game, {"codes", "", Json(desk.codes).dump()});
}

std::int64_t count_seats(db::Store& store, db::GameRow game) {
  return store.count_records(game, "seat");
}

}  // namespace heraldo::host
