#include "quest/decks.hpp"

#include "quest/dragon.hpp"
#include "quest/travel.hpp"

namespace heraldo::quest {
namespace {

void slip(Scene& scene, const Card& card) {
  const int space = scene.table().figure(FigureId::bearer).space;
  if (space == 0 || space == scene.pack().board.goal()) return;
  if (card.drops_ring && scene.table().is_hidden(FigureId::bearer)) {
    scene.emit(RingMoved{{RingPlace::road, space}});
  }
  fall_back(scene, {FigureId::bearer}, scene.measure(card.steps, "slip"), Cause::slip);
}

}  // namespace

void draw_owed_card(Scene& scene) {
  const State& state = scene.state();
  const Draw owed = state.owed.front();
  const Deck deck = state.decks[owed.deck].empty() ? Deck::camp : owed.deck;
  // Every pack has a dragon card, and no hand can keep it, so the new deck is never empty.
  if (state.decks[deck].empty()) scene.emit(Reshuffled{});

  const Card& card = scene.pack().card(scene.pick(state.decks[deck], "draw"));
  if (!card.is_omen()) return scene.emit(Drew{owed.hero, deck, card.id});
  scene.emit(OmenDrawn{owed.hero, deck, card.id});
  if (card.kind == CardKind::dragon) return stir_dragon(scene, card.flight);
  slip(scene, card);
}

}  // namespace heraldo::quest
