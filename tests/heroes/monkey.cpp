#include "monkey.hpp"

#include "heroes/rules/commands.hpp"
#include "heroes/rules/decide.hpp"

namespace heraldo::heroes {

Json Monkey::house_rules() {
  Json rules{
      {"seconds",
       {{"grace", random_.between(0, 1) * 30}, {"build", 40}, {"light", 40}, {"respawn", 40}, {"claim", 40}}},
      {"cooldowns", {{"light", 30}, {"shadows", 30}}},
      {"props", {{"mine_stock", 3}}},
      {"dice", {{"success", random_.between(12, 18)}}},
      {"time_limit", random_.between(0, 1) * 900}};
  for (const char* rule : {"flee", "table_dice", "loose_resources", "presence", "confirm_victory"}) {
    rules[rule] = random_.chance(0.4);
  }
  rules["field_fights"] = random_.chance(0.6);
  rules["badge_codes"] = random_.chance(0.3);
  return rules;
}

Json Monkey::next_step(const State& state) {
  if (state.phase == Phase::paused && !state.result && random_.chance(0.4)) return {{"do", "resume"}};
  return random_.chance(state.result ? 0.6 : 0.15) ? referees_step(state) : heros_step(state);
}

Json Monkey::rich_hero(const Hero& hero) {
  std::vector<Skill> skills;
  while (skills.size() < 3) {
    const Skill skill = random_.pick(every<Skill>());
    const bool wanted = side_of(skill) || random_.chance(0.5);
    if (wanted && row_of(skill).is_open_to(hero.side.value()) && !contains(skills, skill))
      skills.push_back(skill);
  }
  return {{"do", "correct_hero"},
          {"reason", "Luck"},
          {"hero", hero.id},
          {"skills", skills},
          {"army", any_troops(0.6)},
          {"reserve", any_troops(0.2)},
          {"level", random_.between(10, 20)}};
}

Json Monkey::rich_city(CityId city) {
  Json buildings{{"hall", 4}, {"dwelling", random_.between(1, 4)}};
  for (const char* building : {"walls", "guild", "smithy", "market", "altar"}) {
    buildings[building] = random_.between(0, 1);
  }
  return {{"do", "correct_city"},
          {"reason", "Luck"},
          {"city", city},
          {"buildings", buildings},
          {"store", {{"raw", 4}}}};
}

Json Monkey::heros_step(const State& state) {
  const Hero* hero = &any_hero(state);
  HeroCommand command = any_command(state, *hero);
  const int tries = random_.chance(0.75) ? 30 : 0;
  for (int tried = 0; tried < tries && check_visible(state, *hero, command); ++tried) {
    hero = &any_hero(state);
    command = any_command(state, *hero);
  }
  Json step = write_command(command, state.rules());
  step["as"] = hero->id;
  if (state.rules().badge_codes && step.contains("target") && random_.chance(0.8)) {
    step["at"] = "badge:" + step.value("target", "");
  }
  if (!state.rules().presence || random_.chance(0.2)) return step;
  if (step.contains("city")) step["at"] = "city:" + step.value("city", "");
  if (step.contains("mine")) step["at"] = "mine:" + step["mine"].dump();
  if (step["do"] == "take_star") step["at"] = "star:" + std::to_string(random_.between(1, 5));
  if (step["do"] == "take_artifact") step["at"] = "artifact:" + std::to_string(random_.between(1, 9));
  return step;
}

HeroCommand Monkey::any_command(const State& state, const Hero& hero) {
  if (hero.in_battle && random_.chance(0.8)) return any_answer();
  const CityId city = random_.pick(every<CityId>());
  const Tier tier = random_.pick(all_tiers);
  const Force force = random_.pick(every<Force>());
  const Pay pay = state.rules().loose_resources ? random_.pick(every<Pay>()) : Pay::hand;
  const HeroId target = any_hero(state).id;
  const Skill skill = hero.skills.empty()
                          ? "light"_skill
                          : from_word<Skill>(random_.pick(hero.skills)).value_or("light"_skill);
  const Use use{skill, target, random_.chance(0.5) ? Goods::artifact : Goods::resource};
  return random_.pick(std::vector<HeroCommand>{TakeResource{random_.between(1, 2)},
                                               TakeArtifact{},
                                               TakeStar{},
                                               PickSkill{random_.pick(every<Skill>())},
                                               Move{tier, force},
                                               Give{target, random_.pick(every<Goods>()), tier, force},
                                               Recruit{city, tier, force, pay},
                                               BuyMachine{city, pay},
                                               Build{city, random_.pick(every<Building>()), pay},
                                               Study{city, pay},
                                               Trade{city, pay},
                                               Deposit{city},
                                               Withdraw{city},
                                               Entrench{city, random_.chance(0.5)},
                                               Return{city},
                                               Return{city},
                                               Abandon{},
                                               Leave{},
                                               Attack{target},
                                               Attack{target},
                                               Siege{city},
                                               Challenge{"troll"},
                                               use,
                                               use,
                                               use,
                                               Concede{{target, tier}},
                                               ClaimWin{{target, tier}},
                                               DenyClaim{target},
                                               any_answer()});
}

Choose Monkey::any_answer() {
  const Tier tier = random_.pick(all_tiers);
  return random_.pick(std::vector<Choose>{{.flee = random_.chance(0.5)},
                                          {.deploy = std::vector<Tier>(random_.between(0, 1), tier)},
                                          {.tier = tier},
                                          {.roll = random_.between(1, 21)}});
}

Json Monkey::referees_step(const State& state) {
  const Hero& hero = any_hero(state);
  const CityId city = random_.pick(every<CityId>());
  const Side side = random_.pick(every<Side>());
  const std::vector<Timer> timers = state.timers();
  const auto correction = [&](const char* verb, Json fields) {
    fields.update({{"do", verb}, {"reason", "A mistake"}});
    return fields;
  };
  if (random_.chance(0.12)) return any_proclamation(state);
  if (random_.chance(0.15)) return guardians_step(state);
  switch (random_.between(0, 16)) {
    case 0:
      return {{"do", random_.chance(0.7) ? "pause" : "confirm_victory"}};
    case 1:
      return {{"do", "join"}, {"as", "late"}};
    case 2:
      return rich_city(city);
    case 3:
      return correction("correct_city", {{"city", city}, {"owner", side}});
    case 4:
      return correction(
          "correct_hero",
          {{"hero", hero.id}, {"star", random_.chance(0.5)}, {"artifacts", random_.between(0, 4)}});
    case 5:
      return correction("refill_mine", {{"mine", random_.between(1, 3)}, {"stock", 2}});
    case 6:
      return correction("set_timer", {{"timer", timers.empty() ? "none" : random_.pick(timers).id()},
                                      {"seconds", random_.between(0, 1) * 50}});
    case 7:
    case 8: {
      const Hero* fighter = find_where(state.heroes, [](const Hero& each) { return each.in_battle; });
      const HeroId& id = fighter != nullptr ? fighter->id : hero.id;
      return correction("settle_battle", {{"hero", id}, {"winner", random_.chance(0.5) ? Json(id) : Json()}});
    }
    case 9:
      return correction("bench", {{"hero", hero.id}, {"benched", random_.chance(0.3)}});
    case 10:
      if (random_.chance(0.3)) return correction("remove", {{"hero", hero.id}});
      return correction("change_side", {{"hero", hero.id}, {"side", side}});
    case 11:
      return correction("set_time_limit", {{"seconds", random_.between(0, 3) * 500}});
    case 12:
      return correction("retire_prop", {{"prop", random_.chance(0.5) ? "star:1" : "artifact:2"}});
    case 13: {
      const Claim claim =
          state.claims.empty() ? Claim{.hero = hero.id, .target = hero.id} : random_.pick(state.claims);
      return correction("settle_claim",
                        {{"hero", claim.hero}, {"target", claim.target}, {"upheld", random_.chance(0.5)}});
    }
    default:
      return rich_hero(hero);
  }
}

Json Monkey::any_proclamation(const State& state) {
  const std::vector<Effect> effects{MineEffect{1}, RecruitsEffect{{1.5}}, WorkEffect{{0.5}},
                                    BonusEffect{Side::evil, 3}, TruceEffect{}};
  Json step{{"do", "proclaim"}, {"title", "News"}, {"effect", random_.pick(effects)}, {"seconds", 30}};
  if (random_.chance(0.5)) step["at_seconds"] = random_.between(0, 1500);
  if (!state.proclaimed.empty() && state.proclaimed.back().timer && random_.chance(0.5)) {
    return {{"do", "end_proclamation"}, {"proclamation", state.proclaimed.back().id}};
  }
  if (state.planned.empty() || random_.chance(0.5)) return step;
  const std::string id = random_.pick(state.planned).id;
  if (random_.chance(0.5)) return {{"do", "cancel_proclamation"}, {"proclamation", id}};
  step.update({{"do", "change_proclamation"}, {"proclamation", id}});
  return step;
}

Json Monkey::guardians_step(const State& state) {
  const Guardian* troll = state.find_guardian("troll");
  const bool is_there = troll != nullptr && !troll->is_removed();
  if (is_there && random_.chance(0.2)) return {{"do", "remove_guardian"}, {"guardian", "troll"}};
  Json step{{"do", is_there ? "change_guardian" : "add_guardian"},
            {"guardian", "troll"},
            {"name", "The troll"},
            {"army", any_troops(0.5)},
            {"bonus", random_.between(-5, 20)},
            {"prize", {{"resources", 2}, {"artifacts", 2}}}};
  if (random_.chance(0.7)) step["seconds"] = random_.between(0, 1) * 30;
  if (is_there) step["revive"] = random_.chance(0.5);
  return step;
}

const Hero& Monkey::any_hero(const State& state) {
  return state.heroes[random_.below(state.heroes.size())];
}

Json Monkey::any_troops(double fullness) {
  Json troops;
  while (troops.size() < all_tiers.size()) {
    troops.push_back(random_.chance(fullness) ? random_.between(1, 3) : 0);
  }
  return troops;
}

}  // namespace heraldo::heroes
