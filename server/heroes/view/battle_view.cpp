#include "heroes/view/render.hpp"

namespace heraldo::heroes {
namespace {

Json render_fighter(const Fighter& fighter, const HeroId& viewer) {
  Json json{{"hero", fighter.hero},
            {"army", fighter.army},
            {"terrified", fighter.terrified},
            {"bonuses", fighter.bonuses.value_or(std::vector<Bonus>())},
            {"bonus", fighter.bonus()},
            {"total", fighter.total()},
            {"lost", fighter.lost}};
  const bool knows_reserve = viewer.empty() || viewer == fighter.hero;
  if (knows_reserve && regiments_in(fighter.lost_reserve) > 0) json["lost_reserve"] = fighter.lost_reserve;
  return json;
}

// Who is being asked is part of the account. What is on offer would show a reserve, so it is not.
void add_questions(Json& json, const State& state, const Battle& battle, const HeroId& viewer) {
  json["waiting"] = Json::array();
  json["question"] = nullptr;
  for (const Fighter* fighter : {&battle.attacker, &battle.defender}) {
    const Timer* timer = state.hero(fighter->hero).timer(TimerKind::question);
    if (!fighter->question || timer == nullptr) continue;
    const Json span{{"since_ms", timer->since}, {"until_ms", timer->until}};
    json["waiting"].push_back({{"hero", fighter->hero}, {"kind", fighter->question->kind}});
    json["waiting"].back().update(span);
    if (fighter->hero != viewer) continue;
    json["question"] = *fighter->question;
    json["question"].update(span);
  }
}

}  // namespace

Json render_battle(const State& state, const Battle& battle, const HeroId& viewer) {
  Json json;
  json["ref"] = battle.ref;
  json["at_ms"] = battle.at;
  json["city"] = battle.city;
  json["over"] = battle.over;
  json["winner"] = battle.winner;
  json["how"] = battle.how;
  json["attacker"] = render_fighter(battle.attacker, viewer);
  json["defender"] = render_fighter(battle.defender, viewer);
  if (battle.guardian_name) json["guardian_name"] = *battle.guardian_name;
  json["checks"] = battle.checks;
  json["rolls"] = battle.rolls;
  json["loot"] = battle.loot;
  json["sacrifice"] = battle.sacrifice;
  json["raised"] = battle.raised;
  add_questions(json, state, battle, viewer);
  return json;
}

Json render_battles_under_way(const State& state) {
  Json battles = Json::array();
  for (const Hero& hero : state.heroes) {
    // Once for each: through the attacker, and after the verdict through the winner.
    if (hero.in_battle && hero.battle->winner.value_or(hero.battle->attacker.hero) == hero.id) {
      battles.push_back(render_battle(state, *hero.battle, ""));
    }
  }
  return battles;
}

Json render_claims(const State& state, const HeroId& viewer) {
  Json claims = Json::array();
  for (const Claim& claim : state.claims) {
    if (viewer.empty() || viewer == claim.hero || viewer == claim.target) claims.push_back(claim);
  }
  return claims;
}

Json render_verdict(const Battle* battle) {
  if (battle == nullptr) return nullptr;
  const Fighter& attacker = battle->attacker;
  const Fighter& defender = battle->defender;
  const bool rolled = battle->how == Decision::roll;
  Json verdict{{"attacker", attacker.hero},
               {"defender", defender.hero},
               {"winner", battle->winner},
               {"bonus", rolled ? Json::array({attacker.bonus(), defender.bonus()}) : Json()},
               {"total", rolled ? Json::array({attacker.total(), defender.total()}) : Json()}};
  if (!battle->guardian_name) return verdict;
  // A guardian goes by its key here, which may be a hero's id too.
  const bool guardian_won = battle->winner == defender.hero;
  verdict["defender"] = key_of_guardian(defender.hero);
  if (guardian_won) verdict["winner"] = key_of_guardian(defender.hero);
  verdict["guardian_won"] = guardian_won;
  return verdict;
}

}  // namespace heraldo::heroes
