#include "quest/travel.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "quest/dragon.hpp"

namespace heraldo::quest {
namespace {

bool finds_ring(const Board& board, const Ring& ring, int from, int to) {
  if (ring.place == RingPlace::vault) return board.spaces.at(to) == Space::vault;
  if (ring.place == RingPlace::worn || ring.space == from) return false;
  return std::min(from, to) <= ring.space && ring.space <= std::max(from, to);
}

bool everyone_is_home(const Board& board, const Table& table) {
  const auto is_home = [&](FigureId id) { return table.figure(id).space == board.goal(); };
  return is_home(FigureId::bearer) &&
         std::all_of(table.players.begin(), table.players.end(), [&](const Player& player) {
           const auto [first, second] = figures_of(player.colour);
           return is_home(first) || is_home(second);
         });
}

void shift(Scene& scene, const Party& party, int to, Cause cause) {
  const int from = scene.table().figure(party.front()).space;
  scene.emit(Moved{party, from, to, cause});
  if (!contains(party, FigureId::bearer)) return;
  if (finds_ring(scene.pack().board, scene.table().ring, from, to)) scene.emit(RingMoved{{RingPlace::worn}});
  rescue_at(scene, to);
}

}  // namespace

void travel(Scene& scene, const Party& party, const Route& route, Cause cause) {
  const Board& board = scene.pack().board;
  const Table& table = scene.table();
  const int from = table.figure(party.front()).space;

  shift(scene, party, route.to, cause);
  // Two captives fill a space, so the bearer frees them on being pushed past it.
  if (contains(party, FigureId::bearer)) rescue_at(scene, route.aim);
  if (table.key && route.to >= board.door) scene.emit(DoorOpened{*table.key});
  if (everyone_is_home(board, table)) return scene.emit(Ended{Winner::players, Ending::goal});

  const Meeting meeting = meeting_at(board, table, party, from, route.to);
  if (meeting == Meeting::dragon) return pierce_armour(scene);
  if (meeting != Meeting::nothing) scene.emit(Ventured{{route.to, party}});
}

void fall_back(Scene& scene, const Party& party, int steps, Cause cause) {
  shift(scene, party, fallback_space(scene.pack().board, scene.table(), party, steps), cause);
}

void rescue_at(Scene& scene, int space) {
  if (!scene.table().is_hidden(FigureId::bearer)) return;
  for (const FigureId id : scene.table().figures_at(space)) {
    if (scene.table().figure(id).standing == Standing::captive) scene.emit(Rescued{id});
  }
}

}  // namespace heraldo::quest
