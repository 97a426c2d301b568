#include "quest/trade.hpp"

#include "core/lists.hpp"
#include "quest/hand.hpp"
#include "quest/verbs.hpp"

namespace heraldo::quest {
namespace {

int goods_of(const Table& table, const SeatId& hero) {
  int count = table.key == hero ? 1 : 0;
  for (const Deck deck : every<Deck>()) count += table.player(hero).backs[deck];
  return count;
}

Objection unless_tradable(const Outlook& outlook, const CardId& card) {
  if (contains(tradable(outlook), card)) return std::nullopt;
  return Refusal{"missing", "that card is not the player's to give"};
}

}  // namespace

Cards tradable(const Outlook& outlook) {
  Cards cards = distinct(outlook.hand);
  if (outlook.table.key == outlook.hero) cards.emplace_back(key_card);
  return cards;
}

std::vector<SeatId> trade_partners(const Outlook& outlook) {
  if (goods_of(outlook.table, outlook.hero) <= trade_price) return {};
  std::vector<SeatId> partners = outlook.table.turn.partners;
  std::erase_if(partners, [&](const SeatId& hero) { return goods_of(outlook.table, hero) == 0; });
  return partners;
}

Objection check(const Outlook& outlook, const Propose& proposal) {
  if (auto objection = unless_asked(outlook, {QuestionKind::cards})) return objection;
  if (auto objection = unless_tradable(outlook, proposal.give)) return objection;
  Cards spent = proposal.pay;
  if (proposal.give != key_card) spent.push_back(proposal.give);
  if (auto objection = unless_held(outlook, spent)) return objection;
  if (contains(trade_partners(outlook), proposal.to)) return std::nullopt;
  return Refusal{"no_trade", "no trade can be offered to that player now"};
}

void perform(Scene& scene, const SeatId& hero, const Propose& proposal) {
  scene.emit(Settled{});
  scene.emit(Offered{hero, {proposal.to, proposal.give, proposal.pay}});
  scene.ask(QuestionKind::trade, {proposal.to});
}

Objection check(const Outlook& outlook, const Accept& accept) {
  if (auto objection = unless_asked(outlook, {QuestionKind::trade})) return objection;
  return unless_tradable(outlook, accept.give);
}

void perform(Scene& scene, const SeatId& hero, const Accept& accept) {
  const Offer offer = scene.state().offer.value_or(Offer{});
  scene.emit(Settled{});
  scene.emit(Traded{scene.table().turn.hero, hero, offer.give, accept.give, offer.pay});
}

}  // namespace heraldo::quest
