#include "quest/adventure.hpp"

#include <stdexcept>

#include "quest/dragon.hpp"
#include "quest/fight.hpp"
#include "quest/snare.hpp"
#include "quest/travel.hpp"

namespace heraldo::quest {
namespace {

Region region_at_hand(const Board& board, const Table& table) {
  const auto region = board.region_at(venture_at_hand(table).space);
  if (!region) throw std::logic_error("a venture is under way off the adventure spaces");
  return *region;
}

// Everyone on the space who is free goes along, the hidden bearer too.
void ride_barrel(Scene& scene, int space, const Steps& steps) {
  Party party = scene.table().figures_at(space);
  std::erase_if(party, [&](FigureId id) { return scene.table().figure(id).standing != Standing::free; });
  const int count = scene.measure(steps, "barrel");
  const auto route = furthest_route(scene.pack().board, scene.table(), party, count, /*armed=*/false);
  if (route) travel(scene, party, *route, Cause::barrel);
}

void face(Scene& scene, const Adventure& adventure, int space) {
  switch (adventure.kind) {
    case AdventureKind::enemy:
      return begin_fight(scene);
    case AdventureKind::snare:
      return spring_snare(scene);
    case AdventureKind::barrel:
      resolve_adventure(scene);
      return ride_barrel(scene, space, adventure.steps);
    case AdventureKind::setback:
      resolve_adventure(scene);
      return fall_back(scene, scene.table().exposed_at(space), scene.measure(adventure.steps, "setback"),
                       Cause::setback);
    case AdventureKind::gift:
      resolve_adventure(scene);
      return scene.emit(DrawsOwed{scene.table().turn.hero, std::vector(adventure.value, Deck::camp)});
    case AdventureKind::dragon:
      resolve_adventure(scene);
      return stir_dragon(scene, adventure.flight);
  }
}

}  // namespace

const Venture& venture_at_hand(const Table& table) {
  if (!table.venture) throw std::logic_error("no venture is under way");
  return *table.venture;
}

const Adventure& adventure_at_hand(const Pack& pack, const Table& table) {
  return pack.adventure(table.revealed[region_at_hand(pack.board, table)].value_or(""));
}

void continue_venture(Scene& scene) {
  const Table& table = scene.table();
  const int space = venture_at_hand(table).space;
  const Region region = region_at_hand(scene.pack().board, table);

  // Between two chained cards the deck can run out, and an omen in a gift can sweep the figures away.
  const bool is_spent = !table.revealed[region] && table.adventures[region].empty();
  if (is_spent || table.exposed_at(space).empty()) return scene.emit(VentureEnded{});

  if (!table.revealed[region]) {
    scene.emit(Revealed{region, scene.pick(table.adventures[region], "adventure")});
  }
  face(scene, adventure_at_hand(scene.pack(), table), space);
}

void resolve_adventure(Scene& scene) {
  const Adventure& adventure = adventure_at_hand(scene.pack(), scene.table());
  scene.emit(Resolved{adventure.region, adventure.id});
  if (!adventure.chain) scene.emit(VentureEnded{});
}

}  // namespace heraldo::quest
