#include "app/services/stations.hpp"

namespace heraldo::app {
namespace {

db::GameInfo latest_start_of(db::Store& store, const db::GameInfo& game) {
  const auto later = host::successors_of(store, game.row);
  return later.empty() ? game : later.back();
}

// An imported game is only a replay, and nobody can join it.
std::optional<db::GameInfo> newest_played(db::Store& store) {
  for (const db::GameInfo& game : store.games()) {
    if (!host::load_records(store, game.row).general.seed.empty()) return game;
  }
  return std::nullopt;
}

}  // namespace

std::optional<db::GameInfo> game_served_by(db::Store& store, const host::Assistant& marshal) {
  const auto sent_to = marshal.game ? store.game_by_id(*marshal.game) : std::nullopt;
  if (!sent_to) return newest_played(store);
  const db::GameInfo own = latest_start_of(store, *sent_to);
  const auto newest = own.ended ? newest_played(store) : std::nullopt;
  return newest && !newest->ended && newest->row > own.row ? *newest : own;
}

Json marshals_report(const Services& services, host::LiveGame& live) {
  Json report = Json::array();
  // Most are sent to the same game, and the desk asks every second.
  std::map<std::optional<std::string>, bool> leads_here;
  for (const host::Marshal& marshal : live.marshals()) {
    const host::Assistant& record = *services.access_keys.find(marshal.id);
    if (!leads_here.contains(record.game)) {
      const auto served = game_served_by(services.host.store(), record);
      leads_here[record.game] = served && served->row == live.info().row;
    }
    const host::Contact& contact = live.contacts()[marshal.id];
    Json& row = report.emplace_back(marshal);
    row["here"] = leads_here.at(record.game);
    row["online"] = contact.sockets > 0;
    row["last_contact"] = contact.last > 0 ? Json(contact.last) : Json();
  }
  return report;
}

}  // namespace heraldo::app
