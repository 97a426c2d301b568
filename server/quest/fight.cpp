#include "quest/fight.hpp"

#include "core/lists.hpp"
#include "quest/adventure.hpp"
#include "quest/hand.hpp"
#include "quest/travel.hpp"
#include "quest/verbs.hpp"
#include "quest/wizard.hpp"

namespace heraldo::quest {
namespace {

const Pledge* partner_pledge(const Table& table, const SeatId& hero) {
  return find_where(table.pledges, [&](const Pledge& pledge) { return pledge.hero != hero; });
}

bool wizard_joins(const Outlook& outlook) {
  return wizard_helps_at(outlook.pack.board, outlook.table, venture_at_hand(outlook.table).space);
}

bool is_joint(const Table& table) {
  return table.question && table.question->asked.size() > 1;
}

}  // namespace

void begin_fight(Scene& scene) {
  std::vector<SeatId> keepers;
  for (const FigureId id : scene.table().exposed_at(venture_at_hand(scene.table()).space)) {
    if (!contains(keepers, scene.table().keeper_of(id))) keepers.push_back(scene.table().keeper_of(id));
  }
  scene.ask(QuestionKind::fight, keepers);
}

void lose_fight(Scene& scene) {
  const Party party = scene.table().exposed_at(venture_at_hand(scene.table()).space);
  scene.emit(Settled{});
  scene.emit(FightLost{adventure_at_hand(scene.pack(), scene.table()).id});
  fall_back(scene, party, retreat_steps - scene.roll("retreat"), Cause::retreat);
}

bool may_double(const Outlook& outlook) {
  const Pledge* partner = partner_pledge(outlook.table, outlook.hero);
  return wizard_joins(outlook) && !(partner && partner->force.doubled);
}

std::vector<Force> winning_forces(const Outlook& outlook) {
  const int strength = adventure_at_hand(outlook.pack, outlook.table).value;
  std::vector<Force> forces;
  if (const Pledge* partner = partner_pledge(outlook.table, outlook.hero)) {
    forces = exact_sums(outlook.pack, outlook.hand, strength - partner->total, may_double(outlook));
  }
  const auto alone = exact_sums(outlook.pack, outlook.hand, strength, wizard_joins(outlook));
  forces.insert(forces.end(), alone.begin(), alone.end());
  return forces;
}

Objection check(const Outlook& outlook, const Fight& fight) {
  if (auto objection = unless_asked(outlook, {QuestionKind::fight})) return objection;
  const Force& force = fight.force;
  if (auto objection = unless_fighters(outlook, force.cards)) return objection;
  if (force.doubled && !contains(force.cards, *force.doubled)) {
    return Refusal{"missing", "the doubled card must be one of those played"};
  }

  const int strength = adventure_at_hand(outlook.pack, outlook.table).value;
  const int total = total_of(outlook.pack, force);
  if (force.doubled && !(total == strength ? wizard_joins(outlook) : may_double(outlook))) {
    return Refusal{"no_wizard", "the wizard doubles one card in a fight, and only in its own region"};
  }
  if (total == strength || (total < strength && is_joint(outlook.table))) return std::nullopt;
  return Refusal{"wrong_sum", "the cards must make exactly " + std::to_string(strength)};
}

void perform(Scene& scene, const SeatId& hero, const Fight& fight) {
  const Adventure& enemy = adventure_at_hand(scene.pack(), scene.table());
  const Pledge own{hero, fight.force, total_of(scene.pack(), fight.force)};
  std::vector<Pledge> pledges{own};
  if (own.total != enemy.value) {
    const Pledge* partner = partner_pledge(scene.table(), hero);
    if (!partner || partner->total + own.total != enemy.value) return scene.emit(Pledged{own});
    pledges.push_back(*partner);
  }
  scene.emit(Settled{});
  scene.emit(FightWon{enemy.id, pledges});
  resolve_adventure(scene);
}

}  // namespace heraldo::quest
