#include "host/log_export.hpp"

namespace heraldo::host {

std::string export_log(db::Store& store, const Table& table) {
  const db::GameCard& card = table.card();
  const Timeline& timeline = table.timeline();
  Json header{{"format", log_format},     {"version", log_version},     {"name", card.name},
              {"ruleset", card.ruleset},  {"entries", timeline.last()}, {"last_link", timeline.head()},
              {"players", Json::object()}};
  for (const Seat& seat : table.desk().seats)
    header["players"][seat.id] = {{"name", seat.name}, {"number", seat.number}};

  std::string log = header.dump() + '\n';
  store.read_entries(card.row, 1, timeline.last(), [&](std::string_view line) { log.append(line) += '\n'; });
  return log;
}

}  // namespace heraldo::host
