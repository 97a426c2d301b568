#include "quest/bots/bots.hpp"
#include "quest/hand.hpp"
#include "quest/trade.hpp"
#include "quest/verbs.hpp"

namespace heraldo::quest {
namespace {

// One trade and one pledge stand for the many that there could be.
void add_bargains(const Outlook& outlook, const Choices& can, Random& random,
                  std::vector<Command>& commands) {
  if (!can.partners.empty()) {
    const Cards pay(outlook.hand.begin(), outlook.hand.begin() + trade_price);
    const Propose proposal{random.pick(can.partners), random.pick(can.gifts), pay};
    if (!check(outlook, proposal)) commands.emplace_back(proposal);
  }
  const Cards fighters = fighters_in(outlook.pack, outlook.hand);
  if (can.pledge && !fighters.empty()) {
    const Fight pledge{{{random.pick(fighters)}}};
    if (!check(outlook, pledge)) commands.emplace_back(pledge);
  }
  if (can.offered && !can.gifts.empty()) commands.emplace_back(Accept{random.pick(can.gifts)});
}

}  // namespace

Command random_answer(const Outlook& outlook, Random& random) {
  const Choices can = choices_of(outlook);
  std::vector<Command> commands;
  for (const MoveOption& option : can.moves) commands.emplace_back(option.move);
  for (const PlayOption& option : can.plays) commands.emplace_back(option.play);
  for (const Deck deck : can.draws) commands.emplace_back(EndTurn{deck});
  for (const Ransom& ransom : can.ransoms) commands.emplace_back(ransom);
  for (const Force& force : can.sums) commands.emplace_back(Fight{force});
  for (const StrikeOption& option : can.strikes) commands.emplace_back(option.strike);
  for (const FigureId id : can.victims) commands.emplace_back(Surrender{id});
  for (const CardId& card : can.treasure) commands.emplace_back(Treasure{{card}});
  if (can.pass) commands.emplace_back(Pass{});
  add_bargains(outlook, can, random, commands);
  return random.pick(commands);
}

}  // namespace heraldo::quest
