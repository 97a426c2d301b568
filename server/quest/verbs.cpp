#include "quest/verbs.hpp"

#include "core/lists.hpp"
#include "quest/hand.hpp"

namespace heraldo::quest {

Objection unless_asked(const Outlook& outlook, std::initializer_list<QuestionKind> kinds) {
  const auto& question = outlook.table.question;
  if (!question || !contains(question->asked, outlook.hero)) {
    return Refusal{"not_your_turn", "the game is waiting for someone else"};
  }
  if (contains(kinds, question->kind)) return std::nullopt;
  return Refusal{"not_now", "the open question is " + name_of(question->kind)};
}

Objection unless_held(const Outlook& outlook, const Cards& cards) {
  if (holds(outlook.hand, cards)) return std::nullopt;
  return Refusal{"missing", "those cards are not in the hand"};
}

Objection unless_fighters(const Outlook& outlook, const Cards& cards) {
  if (auto objection = unless_held(outlook, cards)) return objection;
  if (fighters_in(outlook.pack, cards).size() == cards.size()) return std::nullopt;
  return Refusal{"wrong_card", "only fighters count here"};
}

}  // namespace heraldo::quest
