#include "recording.hpp"

#include "heroes/ruleset.hpp"
#include "host/commands/voiding.hpp"
#include "host/records/secrets.hpp"
#include "quest/ruleset.hpp"

namespace heraldo::replay {

Recording::Recording(const Ruleset& ruleset, int players, const Json& rules)
    : log_{ruleset.name, {"Sábado"}}, timeline_(ruleset, log_.journal()) {
  log_.source = [lines = lines_](EntryNumber first, EntryNumber last, const auto& visit) {
    for (EntryNumber number = first; number <= last; ++number) visit(lines->at(number - 1));
  };
  host::PendingChanges pending = begin();
  pending.commit_to_seed({host::sha256_hex("a seed")});
  if (const auto refusal = pending.create("referee", ruleset, rules))
    throw std::runtime_error(refusal->message);
  save(pending);
  for (int number = 1; number <= players; ++number) {
    const SeatId hero = "h" + std::to_string(number);
    act(hero, {{"do", "join"}});
    log_.labels.players[hero] = {"Íñigo " + std::to_string(number), number};
  }
}

host::PendingChanges Recording::begin() {
  host::PendingChanges pending(timeline_, std::make_shared<const host::PrivateRecords>(), dice_, 0);
  if (dice_) pending.pass_time(now_);
  return pending;
}

void Recording::save(const host::PendingChanges& pending) {
  for (const auto& added : pending.entries()) {
    lines_->push_back(added->line);
    for (const host::TailEntry& again : added->tail) lines_->push_back(again.line);
    log_.last = std::ssize(*lines_);
    timeline_.extend(added->entry, added->hash, added->game, added->tail);
  }
  dice_ = pending.shared_dice();
  now_ = pending.now();
}

EntryNumber Recording::act(const SeatId& hero, Json command) {
  const auto verb = command.at("do").get<std::string>();
  command.erase("do");
  const host::SentCommand sent{.by = hero.empty() ? "referee" : hero,
                               .id = "c" + std::to_string(++sent_),
                               .command = {verb, command, hero}};
  host::PendingChanges pending = begin();
  // Taking back the end of a game begins with a new seed.
  const bool reopens = pending.game().phase() == Phase::ended;
  const EntryNumber number = pending.next_number() + (reopens ? 1 : 0);
  if (host::is_void(verb)) {
    auto voiding = host::Voiding::ask(pending, sent);
    host::Progress progress;
    const auto refusal = voiding ? voiding->log(pending, progress) : voiding.refusal();
    if (refusal) throw std::runtime_error(refusal->message);
  } else if (const auto logged = pending.command(sent); !logged) {
    throw std::runtime_error(verb + " was refused: " + logged.refusal().message);
  }
  save(pending);
  return number;
}

void Recording::wait(int seconds) {
  now_ += std::chrono::seconds(seconds);
  save(begin());
}

const std::vector<const Ruleset*>& both_rulesets() {
  static const std::vector<const Ruleset*> both{&heroes::ruleset(), &quest::ruleset()};
  return both;
}

void start_duel(Recording& game) {
  game.referee({{"do", "deal"}, {"sides", {{"h1", "good"}, {"h2", "evil"}}}, {"good_home", "west"}});
  for (const char* hero : {"h1", "h2"}) {
    for (const char* skill : {"logistics", "spying"})
      game.act(hero, {{"do", "pick_skill"}, {"skill", skill}});
  }
  game.referee({{"do", "start"}});
}

const Log& eventful_log() {
  static const Log log = [] {
    Recording game(heroes::ruleset(), 2, {{"table_dice", true}});
    start_duel(game);
    const auto mine = [&](const char* hero) {
      game.wait(10);
      return game.act(hero, {{"do", "take_resource"}, {"mine", 1}});
    };
    const EntryNumber cheated = mine("h1");
    game.act("h1", {{"do", "recruit"}, {"city", "west"}, {"tier", 1}});
    mine("h2");
    game.act("h2", {{"do", "recruit"}, {"city", "east"}, {"tier", 1}});
    game.referee({{"do", "void"}, {"entry", cheated}, {"reason", "Not at the mine"}});
    game.referee({{"do", "correct_hero"},
                  {"hero", "h1"},
                  {"army", {0, 2, 0, 0, 0}},
                  {"level", 20},
                  {"reason", "Handicap"}});
    game.wait(10);
    game.act("h1", {{"do", "attack"}, {"target", "h2"}});
    game.act("h1", {{"do", "choose"}, {"roll", 17}});
    game.wait(30);
    mine("h1");
    game.referee({{"do", "rewind"}, {"time_ms", 65'000}, {"reason", "A dog took the ball"}});
    game.referee({{"do", "resume"}});
    const EntryNumber too_soon = game.referee({{"do", "end"}});
    game.referee({{"do", "void"}, {"entry", too_soon}, {"reason", "Ended by mistake"}});
    mine("h1");
    game.act("h1", {{"do", "recruit"}, {"city", "west"}, {"tier", 1}});
    game.referee({{"do", "end"}});
    return game.log();
  }();
  return log;
}

}  // namespace heraldo::replay
