#include "quest/snare.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "quest/adventure.hpp"
#include "quest/hand.hpp"
#include "quest/travel.hpp"
#include "quest/verbs.hpp"

namespace heraldo::quest {
namespace {

void capture(Scene& scene, FigureId id) {
  resolve_adventure(scene);
  scene.emit(Captured{id});
  const int space = scene.table().figure(id).space;
  if (scene.table().figure(FigureId::bearer).space == space) rescue_at(scene, space);
}

Party captives_of(const Outlook& outlook) {
  Party captives;
  for (const FigureId id : figures_of(outlook.table.player(outlook.hero).colour)) {
    if (outlook.table.figure(id).standing == Standing::captive) captives.push_back(id);
  }
  return captives;
}

}  // namespace

Party snare_victims(const Pack& pack, const Table& table) {
  const Venture& venture = venture_at_hand(table);
  const auto is_named = [&](FigureId id) {
    return id != FigureId::bearer && contains(adventure_at_hand(pack, table).colours, colour_of(id));
  };
  if (std::none_of(venture.arrivals.begin(), venture.arrivals.end(), is_named)) return {};
  Party victims = table.exposed_at(venture.space);
  std::erase_if(victims, [&](FigureId id) { return !is_named(id); });
  return victims;
}

void spring_snare(Scene& scene) {
  const Party victims = snare_victims(scene.pack(), scene.table());
  if (victims.empty()) return resolve_adventure(scene);
  if (colour_of(victims.front()) == colour_of(victims.back())) return capture(scene, victims.back());
  scene.ask(QuestionKind::snare, {scene.table().turn.hero});
}

Objection check(const Outlook& outlook, const Surrender& surrender) {
  if (auto objection = unless_asked(outlook, {QuestionKind::snare})) return objection;
  if (contains(snare_victims(outlook.pack, outlook.table), surrender.figure)) return std::nullopt;
  return Refusal{"wrong_figure", "the snare cannot take that figure"};
}

void perform(Scene& scene, const SeatId& /*hero*/, const Surrender& surrender) {
  scene.emit(Settled{});
  capture(scene, surrender.figure);
}

std::vector<Ransom> affordable_ransoms(const Outlook& outlook) {
  const Party captives = captives_of(outlook);
  if (captives.empty()) return {};
  const int whole_hand = total_of(outlook.pack, {fighters_in(outlook.pack, outlook.hand)});
  std::vector<Ransom> ransoms;
  for (int price = ransom_price; price <= whole_hand && ransoms.empty(); ++price) {
    const auto sums = exact_sums(outlook.pack, outlook.hand, price, /*may_double=*/false);
    if (sums.empty()) continue;
    for (const FigureId id : captives) ransoms.push_back({id, sums.front().cards});
  }
  return ransoms;
}

Objection check(const Outlook& outlook, const Ransom& ransom) {
  if (auto objection = unless_asked(outlook, {QuestionKind::move, QuestionKind::cards})) return objection;
  if (!contains(captives_of(outlook), ransom.figure)) {
    return Refusal{"wrong_figure", "that is not a captive of this player's"};
  }
  if (auto objection = unless_fighters(outlook, ransom.cards)) return objection;
  if (total_of(outlook.pack, {ransom.cards}) >= ransom_price) return std::nullopt;
  return Refusal{"wrong_sum", "a ransom takes " + std::to_string(ransom_price) + " or more"};
}

void perform(Scene& scene, const SeatId& hero, const Ransom& ransom) {
  scene.emit(Settled{});
  scene.emit(Ransomed{hero, ransom.figure, ransom.cards});
}

}  // namespace heraldo::quest
