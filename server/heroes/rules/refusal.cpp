#include "heroes/rules/refusal.hpp"

#include <map>

namespace heraldo::heroes {
namespace {

std::string explain(const RuleRefusal& refused, const Particulars& rest) {
  static const std::map<RefusalCode, std::string_view> sentences{
      {RefusalCode::ended, "The game has ended."},
      {RefusalCode::not_started, "The game has not started."},
      {RefusalCode::paused, "The game is paused."},
      {RefusalCode::in_battle, "The hero is in a battle."},
      {RefusalCode::out_of_play, "The hero is out of play."},
      {RefusalCode::busy, "The hero is at work."},
      {RefusalCode::wrong_side, "That belongs to the wrong side."},
      {RefusalCode::target_out_of_play, "The target is out of play."},
      {RefusalCode::target_in_battle, "The target is in a battle."},
      {RefusalCode::no_pick, "The hero has earned no further skill."},
      {RefusalCode::no_gain, "That would change nothing."},
      {RefusalCode::not_your_city, "The hero's side does not own that city."},
      {RefusalCode::no_resource, "Neither the hero nor the store has a resource that pays for it."},
      {RefusalCode::max_level, "That building is at its top level."},
      {RefusalCode::under_construction, "Another hero is building that."},
      {RefusalCode::occupied, "The city has its defender."},
      {RefusalCode::no_troops, "The hero has no regiment in its army."},
      {RefusalCode::pacified, "The hero cannot fight until it has been to one of its cities."},
      {RefusalCode::truce, "The two heroes have a truce."},
      {RefusalCode::entrenched, "The target is entrenched."},
      {RefusalCode::own_city, "The hero's side owns that city."},
      {RefusalCode::too_few_regiments, "The hero's army has too few regiments for a siege."},
      {RefusalCode::no_skill, "The hero does not have that skill."},
      {RefusalCode::cooldown, "That skill is not ready again."},
      {RefusalCode::needs_code, "That needs the code of the prop at hand, or of the target's badge."},
      {RefusalCode::started, "The game has started."},
      {RefusalCode::not_dealt, "The sides have not been dealt."},
      {RefusalCode::too_few_heroes, "Each side needs a hero."},
      {RefusalCode::victory_pending, "A victory is waiting: confirm it or take it back."}};
  static const std::map<Obstacle, std::string_view> obstacles{
      {Obstacle::design_too_large, "The rules, events and guardians would have more than 120 KB in all."},
      {Obstacle::no_hero, "There is no such hero."},
      {Obstacle::no_mine, "There is no mine with that number."},
      {Obstacle::no_proclamation, "No such event is planned."},
      {Obstacle::has_begun, "That event has begun."},
      {Obstacle::not_running, "No such event is running."},
      {Obstacle::too_many_proclamations, "A game has at most 100 events."},
      {Obstacle::no_guardian, "There is no such guardian."},
      {Obstacle::guardian_exists, "Another guardian has that key."},
      {Obstacle::no_timer, "No such timer is running."},
      {Obstacle::no_battle, "That hero is in no battle."},
      {Obstacle::has_verdict, "That battle has its verdict: void it instead."},
      {Obstacle::time_passed, "That time has passed."}};
  if (!rest.cause.empty()) return rest.cause;
  if (refused.obstacle) return std::string(obstacles.at(*refused.obstacle));
  if (rest.excess) return "The " + rest.excess->in_words() + ".";
  if (const auto& need = refused.need) {
    return "That needs " + name_of(need->building) + " at level " + std::to_string(need->level) + ".";
  }
  if (!refused.what) return std::string(sentences.at(refused.code));
  const std::string what = name_of(*refused.what);
  if (refused.code == RefusalCode::full) return "There is no room for another " + what + ".";
  if (refused.code == RefusalCode::exhausted) return "No " + what + " is left there.";
  return "There is no such " + what + ".";
}

}  // namespace

RuleRefusal refuse(RefusalCode code, std::string_view cause) {
  return {.code = code, .rest = std::make_shared<Particulars>(Particulars{.cause = std::string(cause)})};
}

RuleRefusal refuse(Excess excess) {
  return {.code = RefusalCode::invalid,
          .rest = std::make_shared<Particulars>(Particulars{std::move(excess)})};
}

MaybeRefusal check_in_game(const HouseRules& rules, const SkillKey& skill) {
  if (!rules.row_of(skill)) return refuse(RefusalCode::invalid, "This game has no skill \"" + skill + "\".");
  if (!rules.bans(skill)) return accepted;
  return refuse(RefusalCode::invalid, "The house rules ban " + skill + ".");
}

Refusal to_refusal(const RuleRefusal& refused) {
  const Particulars rest = refused.particulars();
  Refusal refusal{name_of(refused.code), explain(refused, rest)};
  if (refused.need) refusal.details = *refused.need;
  if (refused.what) refusal.details["what"] = *refused.what;
  if (refused.obstacle) refusal.details["obstacle"] = *refused.obstacle;
  if (rest.excess) refusal.details = {{"excess", rest.excess->of}, {"most", rest.excess->most}};
  if (rest.place.empty()) return refusal;
  refusal.message = rest.place + ": " + refusal.message;
  refusal.details["path"] = rest.place;
  return refusal;
}

}  // namespace heraldo::heroes
