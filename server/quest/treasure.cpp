#include "quest/treasure.hpp"

#include "core/lists.hpp"
#include "quest/dragon.hpp"
#include "quest/hand.hpp"
#include "quest/verbs.hpp"

namespace heraldo::quest {
namespace {

bool is_open(const Table& table, QuestionKind kind) {
  return table.question && table.question->kind == kind;
}

void loose_arrow(Scene& scene, const SeatId& hero, const Card& arrow) {
  if (!arrow.needs.empty()) scene.emit(Played{hero, arrow.needs});
  scene.emit(Played{hero, arrow.id});
  scene.emit(Ended{Winner::players, Ending::arrow});
}

}  // namespace

Cards playable_treasure(const Outlook& outlook) {
  Cards cards = distinct(outlook.hand);
  std::erase_if(cards, [&](const CardId& card) {
    return !outlook.pack.card(card).is_treasure() || check(outlook, Treasure{{card}});
  });
  return cards;
}

Objection check(const Outlook& outlook, const Treasure& treasure) {
  if (auto objection = unless_held(outlook, treasure.cards)) return objection;
  if (is_open(outlook.table, QuestionKind::trade) && outlook.table.turn.hero == outlook.hero) {
    return Refusal{"not_now", "the hand is tied up in a trade"};
  }
  for (const CardId& id : treasure.cards) {
    const Card& card = outlook.pack.card(id);
    if (!card.is_treasure()) return Refusal{"wrong_card", id + " is not treasure"};
    if (!card.needs.empty() && !contains(outlook.hand, card.needs)) {
      return Refusal{"missing", id + " needs " + card.needs + " in the same hand"};
    }
  }
  return std::nullopt;
}

void perform(Scene& scene, const SeatId& hero, const Treasure& treasure) {
  for (const CardId& id : treasure.cards) {
    const Card& card = scene.pack().card(id);
    if (card.kind == CardKind::arrow) return loose_arrow(scene, hero, card);
    scene.emit(Warded{hero, id, card.value});
  }

  const Table& table = scene.table();
  if (!is_open(table, QuestionKind::treasure)) return;
  if (landing_space(scene.pack().board, table) == table.dragon) {
    scene.emit(Settled{});
    return fly(scene);
  }
  if (table.awaits(hero)) perform(scene, hero, Pass{});
}

}  // namespace heraldo::quest
