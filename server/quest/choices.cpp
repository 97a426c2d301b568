#include "quest/choices.hpp"

#include "core/lists.hpp"
#include "quest/fight.hpp"
#include "quest/snare.hpp"
#include "quest/trade.hpp"
#include "quest/treasure.hpp"

namespace heraldo::quest {

Choices choices_of(const Outlook& outlook) {
  Choices can{.offered = outlook.offered, .treasure = playable_treasure(outlook)};
  const auto& question = outlook.table.question;
  if (!question || !contains(question->asked, outlook.hero)) return can;

  switch (question->kind) {
    case QuestionKind::move:
      can.moves = legal_moves(outlook);
      can.ransoms = affordable_ransoms(outlook);
      break;
    case QuestionKind::cards:
      can.plays = legal_plays(outlook);
      can.draws = decks_to_draw(outlook.pack.board, outlook.table, outlook.hero);
      can.ransoms = affordable_ransoms(outlook);
      can.partners = trade_partners(outlook);
      if (!can.partners.empty()) can.gifts = tradable(outlook);
      break;
    case QuestionKind::fight:
      can.sums = winning_forces(outlook);
      can.pledge = question->asked.size() > 1;
      can.doubles = may_double(outlook);
      can.pass = outlook.table.awaits(outlook.hero);
      break;
    case QuestionKind::strike:
      can.strikes = legal_strikes(outlook);
      break;
    case QuestionKind::snare:
      can.victims = snare_victims(outlook.pack, outlook.table);
      break;
    case QuestionKind::trade:
      can.gifts = tradable(outlook);
      can.pass = true;
      break;
    case QuestionKind::treasure:
      can.pass = outlook.table.awaits(outlook.hero);
      break;
  }
  return can;
}

}  // namespace heraldo::quest
