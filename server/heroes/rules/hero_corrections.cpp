#include "heroes/rules/battle_steps.hpp"
#include "heroes/rules/referee_commands.hpp"
#include "heroes/rules/steps.hpp"

namespace heraldo::heroes {
namespace {

void withdraw_questions(Play& play, const Hero& hero) {
  for (const Hero* fighter : {&hero, &rival_of(play, hero)}) {
    if (fighter->question() != nullptr) play.emit(QuestionClosed{fighter->id, false});
  }
}

// A battle that has its verdict only waits for the winner's answer, so that takes its default.
void stop_battle(Play& play, const Hero& hero) {
  if (!hero.in_battle) return;
  if (hero.battle->winner) return take_default(play, hero);
  withdraw_questions(play, hero);
  play.emit(BattleCalledOff{hero.battle->attacker.hero, hero.battle->defender.hero});
}

MaybeRefusal check_stock(const Field& field, const Hero& hero, const HoldingsChange& change) {
  if (change.star.value_or(false) && !hero.star && field.stars.in_field.empty()) {
    return refuse(RefusalCode::exhausted, Thing::star);
  }
  if (change.artifacts.value_or(0) > size_of(hero.artifacts) + size_of(field.artifacts.in_field)) {
    return refuse(RefusalCode::exhausted, Thing::artifact);
  }
  return accepted;
}

MaybeRefusal check_skills(const HouseRules& rules, const Hero& hero, const Holdings& holdings) {
  if (!hero.side) return refuse(RefusalCode::not_dealt);
  for (const SkillKey& skill : holdings.skills) {
    if (auto refusal = check_in_game(rules, skill)) return refusal;
  }
  const auto is_open = [&](const SkillKey& skill) { return rules.offers(skill, hero.side); };
  if (!std::ranges::all_of(holdings.skills, is_open)) return refuse(RefusalCode::wrong_side);
  if (size_of(holdings.skills) > holdings.most_skills(rules)) {
    return refuse(RefusalCode::no_pick);
  }
  return accepted;
}

}  // namespace

Holdings changed(Holdings holdings, const HoldingsChange& change, const Field& field) {
  holdings.level = change.level.value_or(holdings.level);
  if (change.skills.all) holdings.skills = *change.skills.all;
  for (const auto& [skill, known] : change.skills.knows) {
    if (!known) std::erase(holdings.skills, skill);
    if (known && !holdings.knows(skill)) holdings.skills.push_back(skill);
  }
  for (const Tier tier : all_tiers) {
    holdings.army[tier] = change.army[tier].value_or(holdings.army[tier]);
    holdings.reserve[tier] = change.reserve[tier].value_or(holdings.reserve[tier]);
  }
  holdings.resources = change.resources.applied_to(holdings.resources);
  holdings.machines = change.machines.value_or(holdings.machines);
  holdings.magic = change.magic.value_or(holdings.magic);

  if (!change.star.value_or(true)) holdings.star.reset();
  if (change.star.value_or(false) && !holdings.star) holdings.star = field.stars.in_field.at(0);
  const int artifacts = change.artifacts.value_or(size_of(holdings.artifacts));
  for (std::size_t next = 0; size_of(holdings.artifacts) < artifacts; ++next) {
    holdings.artifacts.push_back(field.artifacts.in_field.at(next));
  }
  holdings.artifacts.resize(static_cast<std::size_t>(artifacts));
  return holdings;
}

MaybeRefusal carry_out(Play& play, const CorrectHero& command) {
  const Hero& hero = play.hero(command.hero);
  for (const SkillKey& skill : command.skills.named()) {
    if (!play.rules().row_of(skill)) return check_in_game(play.rules(), skill);
  }
  // An open question names regiments, which must still be there when it is answered.
  if (hero.in_battle) return refuse(RefusalCode::target_in_battle);
  if (auto refusal = check_stock(play.state().field, hero, command)) return refusal;
  const Holdings holdings = changed(hero, command, play.state().field);
  if (const auto excess = holdings.broken_limit(play.rules())) return refuse(*excess);
  if (holdings.skills != hero.skills) {
    if (auto refusal = check_skills(play.rules(), hero, holdings)) return refusal;
  }
  play.emit(HeroCorrected{hero.id, holdings});
  return accepted;
}

MaybeRefusal carry_out(Play& play, const SettleBattle& command) {
  const Hero& hero = play.hero(command.hero);
  if (!hero.in_battle) return refuse(Obstacle::no_battle);
  if (play.state().result) return refuse(RefusalCode::victory_pending);
  const Hero& rival = rival_of(play, hero);
  const bool names_rival =
      command.winner == rival.id || (rival.is_guardian && command.winner == key_of_guardian(rival.id));
  if (command.winner && command.winner != hero.id && !names_rival) {
    return refuse(RefusalCode::invalid, "The winner must be one of the two fighters.");
  }
  // The loser has lost its troops and its goods by now, which only a void gives back.
  if (hero.battle->winner && command.winner != hero.id) return refuse(Obstacle::has_verdict);
  if (!command.winner || hero.battle->winner) {
    stop_battle(play, hero);
    return accepted;
  }
  withdraw_questions(play, hero);
  const bool wins = command.winner == hero.id;
  give_verdict(play, wins ? hero : rival, wins ? rival : hero, Decision::referee);
  return accepted;
}

MaybeRefusal carry_out(Play& play, const Bench& command) {
  const Hero& hero = play.hero(command.hero);
  if (hero.status == (command.benched ? Status::benched : Status::active))
    return refuse(RefusalCode::no_gain);
  if (command.benched) {
    stop_battle(play, hero);
    leave_play(play, hero, Status::benched);
  } else {
    play.emit(BackInPlay{hero.id, hero.status});
  }
  return accepted;
}

MaybeRefusal carry_out(Play& play, const Remove& command) {
  const Hero& hero = play.hero(command.hero);
  stop_battle(play, hero);
  drop_claims(play, hero);
  leave_play(play, hero, Status::removed);
  play.emit(HeroCorrected{hero.id, {.level = hero.level, .skills = hero.skills}});
  return accepted;
}

MaybeRefusal carry_out(Play& play, const ChangeSide& command) {
  const Hero& hero = play.hero(command.hero);
  if (!hero.side) return refuse(RefusalCode::not_dealt);
  if (hero.side == command.side) return refuse(RefusalCode::no_gain);
  stop_battle(play, hero);
  lose_work(play, hero);
  leave_trench(play, hero);
  drop_claims(play, hero);
  play.emit(SideChanged{hero.id, command.side});
  return accepted;
}

}  // namespace heraldo::heroes
