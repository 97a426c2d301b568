#include <algorithm>

#include "core/lists.hpp"
#include "quest/adventure.hpp"
#include "quest/bots/bots.hpp"
#include "quest/bots/judge.hpp"
#include "quest/hand.hpp"
#include "quest/trade.hpp"

namespace heraldo::quest {
namespace {

// A card is kept for later unless it gains this much, in the Judge's steps.
constexpr double worth_playing = 1.5;
constexpr double worth_a_ward = 5;

template <class List, class Score>
const auto& best_of(const List& list, Score score) {
  std::vector<double> scores;
  scores.reserve(list.size());
  for (const auto& item : list) scores.push_back(score(item));
  return list.at(std::max_element(scores.begin(), scores.end()) - scores.begin());
}

// The hand, with what the bot would miss least first.
Cards by_worth(const Outlook& outlook) {
  const auto worth = [&](const CardId& id) {
    const Card& card = outlook.pack.card(id);
    return card.is_treasure() ? overrun_steps : card.value + card.steps.most;
  };
  Cards cards = outlook.hand;
  std::stable_sort(cards.begin(), cards.end(),
                   [&](const CardId& one, const CardId& other) { return worth(one) < worth(other); });
  return cards;
}

int lead_of(const Table& table, const SeatId& hero) {
  const auto [first, second] = figures_of(table.player(hero).colour);
  return std::max(table.figure(first).space, table.figure(second).space);
}

// Sends the key ahead when a friend is kept waiting at the door.
std::optional<Propose> offer_of_key(const Outlook& outlook, const Choices& can) {
  const int door = outlook.pack.board.door;
  if (outlook.table.key != outlook.hero || lead_of(outlook.table, outlook.hero) > door - 2 * die_sides) {
    return {};
  }
  for (const SeatId& partner : can.partners) {
    if (lead_of(outlook.table, partner) < door - die_sides / 2) continue;
    Cards pay = by_worth(outlook);
    pay.resize(trade_price);
    return Propose{partner, CardId(key_card), pay};
  }
  return std::nullopt;
}

Command choose_move(const Outlook& outlook, const Choices& can) {
  const Judge judge(outlook);
  const auto gain = [&](const MoveOption& option) { return judge.trip(party_of(option.move), option.to); };
  return best_of(can.moves, gain).move;
}

Command choose_card(const Outlook& outlook, const Choices& can) {
  const Judge judge(outlook);
  if (!can.plays.empty()) {
    const auto& best = best_of(can.plays, [&](const PlayOption& option) { return judge.play(option); });
    if (judge.play(best) >= worth_playing) return best.play;
  }
  if (const auto offer = offer_of_key(outlook, can)) return *offer;
  // Treasure drawn first can already be played against a dragon card drawn second.
  return EndTurn{*std::max_element(can.draws.begin(), can.draws.end())};
}

// Wins if it can. Otherwise it puts up as much as it can, once, and leaves the rest to the partner.
Command choose_force(const Outlook& outlook, const Choices& can) {
  if (!can.sums.empty()) return Fight{can.sums.front()};
  const auto is_own = [&](const Pledge& pledge) { return pledge.hero == outlook.hero; };
  if (!can.pledge || find_where(outlook.table.pledges, is_own)) return Pass{};
  for (int part = adventure_at_hand(outlook.pack, outlook.table).value - 2; part > 0; --part) {
    const auto sums = exact_sums(outlook.pack, outlook.hand, part, /*may_double=*/false);
    if (!sums.empty()) return Fight{sums.front()};
  }
  return Pass{};
}

// Tries each ward alone, and the first two, three and so on together.
Command choose_wards(const Outlook& outlook) {
  std::vector<Cards> sets{Cards{}};
  Cards together;
  for (const CardId& id : outlook.hand) {
    if (outlook.pack.card(id).kind != CardKind::ward) continue;
    together.push_back(id);
    sets.push_back({id});
    sets.push_back(together);
  }
  const Judge judge(outlook);
  const Cards& best = best_of(sets, [&](const Cards& wards) {
    const int space = landing_space(outlook.pack.board, outlook.table, total_of(outlook.pack, {wards}));
    return -judge.landing(space) - worth_a_ward * size_of(wards);
  });
  return best.empty() ? Command(Pass{}) : Treasure{best};
}

// Takes any trade, on trust. For a card that its arrow needs it is glad to, and the arrow it keeps.
Command choose_gift(const Outlook& outlook) {
  const CardId needed =
      outlook.offered == key_card ? "" : outlook.pack.card(outlook.offered.value_or("")).needs;
  for (const CardId& id : by_worth(outlook)) {
    if (id != needed && outlook.pack.card(id).kind != CardKind::arrow) return Accept{id};
  }
  return Pass{};
}

}  // namespace

Command sensible_answer(const Outlook& outlook) {
  const Choices can = choices_of(outlook);
  for (const CardId& id : can.treasure) {
    if (outlook.pack.card(id).kind == CardKind::arrow) return Treasure{{id}};
  }
  if (!can.ransoms.empty()) return can.ransoms.front();

  switch (outlook.table.question.value_or(Question{}).kind) {
    case QuestionKind::move:
      return choose_move(outlook, can);
    case QuestionKind::cards:
      return choose_card(outlook, can);
    case QuestionKind::fight:
      return choose_force(outlook, can);
    case QuestionKind::strike:
      return can.strikes.at(0).strike;
    case QuestionKind::snare:
      return Surrender{can.victims.at(0)};
    case QuestionKind::trade:
      return choose_gift(outlook);
    case QuestionKind::treasure:
      return choose_wards(outlook);
  }
  return Pass{};
}

}  // namespace heraldo::quest
