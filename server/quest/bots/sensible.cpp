#include <algorithm>

#include "core/lists.hpp"
#include "quest/bots/bots.hpp"
#include "quest/bots/evaluator.hpp"
#include "quest/rules/adventure.hpp"
#include "quest/rules/hand.hpp"
#include "quest/rules/turn.hpp"

namespace heraldo::quest {
namespace {

// A card is kept for later unless it gains this much, in the Evaluator's steps.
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
Cards by_worth(const PlayerView& view) {
  const auto worth = [&](const CardId& id) {
    const Card& card = view.pack.card(id);
    return card.is_treasure() ? overrun_steps : card.value + card.steps.most;
  };
  Cards cards = view.hand;
  std::stable_sort(cards.begin(), cards.end(),
                   [&](const CardId& one, const CardId& other) { return worth(one) < worth(other); });
  return cards;
}

int lead_of(const Table& table, const SeatId& hero) {
  const auto [first, second] = figures_of(table.player(hero).colour);
  return std::max(table.figure(first).space, table.figure(second).space);
}

// Sends the key ahead when a friend is kept waiting at the door.
std::optional<OfferTrade> offer_of_key(const PlayerView& view, const Choices& can) {
  const int door = view.pack.board.door;
  if (view.table.key != view.hero || lead_of(view.table, view.hero) > door - 2 * die_sides) {
    return {};
  }
  for (const SeatId& partner : can.partners) {
    if (lead_of(view.table, partner) < door - die_sides / 2) continue;
    Cards pay = by_worth(view);
    pay.resize(trade_price);
    return OfferTrade{partner, CardId(key_card), pay};
  }
  return std::nullopt;
}

PlayerCommand choose_move(const PlayerView& view, const Choices& can) {
  const Evaluator evaluator(view);
  const auto gain = [&](const MoveOption& option) {
    return evaluator.trip(party_of(option.command), option.to);
  };
  return best_of(can.moves, gain).command;
}

PlayerCommand choose_card(const PlayerView& view, const Choices& can) {
  const Evaluator evaluator(view);
  if (!can.plays.empty()) {
    const auto& best = best_of(can.plays, [&](const PlayOption& option) { return evaluator.play(option); });
    if (evaluator.play(best) >= worth_playing) return best.command;
  }
  if (const auto offer = offer_of_key(view, can)) return *offer;
  // Treasure drawn first can already be played against a dragon card drawn second.
  for (const Deck deck : {Deck::vault, Deck::town}) {
    if (contains(can.draws, deck)) return EndTurn{deck};
  }
  return EndTurn{Deck::camp};
}

// Wins if it can. Otherwise it puts up as much as it can, once, and leaves the rest to the partner.
PlayerCommand choose_force(const PlayerView& view, const Choices& can) {
  if (!can.sums.empty()) return Fight::with(can.sums.front());
  const auto is_own = [&](const Pledge& pledge) { return pledge.hero == view.hero; };
  if (!can.pledge || find_where(view.table.pledges, is_own)) return Pass{};
  for (int part = revealed_adventure(view.pack, view.table).value - 2; part > 0; --part) {
    const auto sums = exact_sums(view.pack, view.hand, part, /*may_double=*/false);
    if (!sums.empty()) return Fight::with(sums.front());
  }
  return Pass{};
}

// Tries each ward alone, and the first two, three and so on together.
PlayerCommand choose_wards(const PlayerView& view) {
  std::vector<Cards> sets{Cards{}};
  Cards together;
  for (const CardId& id : view.hand) {
    if (view.pack.card(id).kind != CardKind::ward) continue;
    together.push_back(id);
    sets.push_back({id});
    sets.push_back(together);
  }
  const Evaluator evaluator(view);
  const Cards& best = best_of(sets, [&](const Cards& wards) {
    const int space = landing_space(view.pack.board, view.table, total_of(view.pack, {wards}));
    return -evaluator.landing(space) - worth_a_ward * size_of(wards);
  });
  return best.empty() ? PlayerCommand(Pass{}) : Treasure{best};
}

// Takes any trade, on trust, but gives neither an arrow nor the fighter that an arrow on offer needs.
PlayerCommand choose_gift(const PlayerView& view) {
  const CardId needed = view.offered == key_card ? "" : view.pack.card(view.offered.value_or("")).needs;
  for (const CardId& id : by_worth(view)) {
    if (id != needed && view.pack.card(id).kind != CardKind::arrow) return Accept{id};
  }
  return Pass{};
}

}  // namespace

PlayerCommand sensible_answer(const PlayerView& view) {
  const Choices can = choices_of(view);
  for (const CardId& id : can.treasure) {
    if (view.pack.card(id).kind == CardKind::arrow) return Treasure{{id}};
  }
  if (!can.ransoms.empty()) return can.ransoms.front();

  switch (view.table.question.value_or(Question{}).kind) {
    case QuestionKind::move:
      return choose_move(view, can);
    case QuestionKind::cards:
      return choose_card(view, can);
    case QuestionKind::fight:
      return choose_force(view, can);
    case QuestionKind::strike:
      return can.strikes.at(0).command;
    case QuestionKind::snare:
      return Surrender{can.victims.at(0)};
    case QuestionKind::trade:
      return choose_gift(view);
    case QuestionKind::treasure:
      return choose_wards(view);
  }
  return Pass{};
}

}  // namespace heraldo::quest
