#include "heroes/bots/seated_bot.hpp"
#include "heroes/events/event.hpp"

namespace heraldo::heroes {
namespace {

void read_countdowns(const Json& json, Hero& hero) {
  const auto add = [&](TimerKind kind, const Json& until) -> Timer& {
    return hero.timers.emplace_back(Timer{.kind = kind, .hero = hero.id, .until = until.get<GameTime>()});
  };
  if (hero.job) add(TimerKind::work, json.at("job").at("until_ms"));
  if (const Json& back = json.at("back"); !back.is_null()) {
    add(hero.status == Status::frozen ? TimerKind::thaw : TimerKind::respawn, back.at("until_ms"));
  }
  for (const Json& truce : json.at("truces")) {
    add(TimerKind::truce, truce.at("until_ms")).other = truce.at("with").get<HeroId>();
  }
  for (const auto& [skill, until] : json.at("cooldowns").items()) {
    add(TimerKind::cooldown, until).skill = from_word<Skill>(skill);
  }
}

Hero read_seen_hero(const HeroId& id, const Json& json) {
  Hero hero;
  hero.id = id;
  json.at("side").get_to(hero.side);
  json.at("status").get_to(hero.status);
  if (!json.contains("level")) return hero;
  json.at("level").get_to(hero.level);
  json.at("skills").get_to(hero.skills);
  json.at("star_number").get_to(hero.star);
  json.at("army").get_to(hero.army);
  json.at("reserve").get_to(hero.reserve);
  json.at("resources").get_to(hero.resources);
  json.at("artifact_numbers").get_to(hero.artifacts);
  json.at("machines").get_to(hero.machines);
  json.at("magic").get_to(hero.magic);
  json.at("job").get_to(hero.job);
  json.at("entrenched").get_to(hero.entrenched);
  json.at("pacified").get_to(hero.pacified);
  json.at("in_battle").get_to(hero.in_battle);
  hero.last_place = Prop::parse(json.at("last_place").get<std::optional<std::string>>().value_or(""));
  read_countdowns(json, hero);
  return hero;
}

std::shared_ptr<const Battle> read_seen_battle(const Json& json, const HeroId& seat) {
  const auto fighter = [](const Json& seen) {
    return Fighter{seen.at("hero").get<HeroId>(), seen.at("army").get<Troops>()};
  };
  Battle battle{.attacker = fighter(json.at("attacker")), .defender = fighter(json.at("defender"))};
  json.at("question").get_to(battle.fighter(seat).question);
  return std::make_shared<const Battle>(std::move(battle));
}

void read_own_parts(const Json& view, Hero& me) {
  if (me.in_battle) me.battle = read_seen_battle(view.at("battle"), me.id);
  view.at("reports").get_to(me.reports);
  News news;
  for (const Json& item : view.at("news")) {
    const Moment moment{item.at("at_ms").get<GameTime>(), item.at("ref").get<Ref>()};
    news.push_back(std::make_shared<const NewsItem>(NewsItem{0, moment, load_event(item.at("event"))}));
  }
  me.news = std::make_shared<const News>(std::move(news));
}

void read_running_effects(const Json& view, State& state) {
  for (const Json& each : view.value("proclamations", Json::array())) {
    if (each.at("running") == false) continue;
    const ProclamationFields fields{.effect = each.at("effect").get<std::optional<Effect>>()};
    state.proclaimed.push_back(
        {.fields = std::make_shared<const ProclamationFields>(fields), .timer = Timer()});
  }
}

}  // namespace

State read_view(const Json& view, const HeroId& seat, std::shared_ptr<const HouseRules> rules) {
  State state{.house_rules = std::move(rules), .phase = view.at("phase").get<Phase>()};
  state.field.counts = view.at("props").get<PropCounts>();
  state.field.mines.resize(static_cast<std::size_t>(state.field.counts.mines));
  for (const auto& [id, hero] : view.at("heroes").items()) state.heroes.push_back(read_seen_hero(id, hero));
  read_own_parts(view, state.hero(seat));
  read_running_effects(view, state);
  for (const Json& json : view.value("guardians", Json::object())) {
    Guardian& guardian = state.guardians.emplace_back(json.get<GuardianPlan>());
    json.at("status").get_to(guardian.status);
  }
  for (const CityId id : every<CityId>()) {
    const Json& json = view.at("cities").at(name_of(id));
    City& city = state.cities[id];
    json.at("owner").get_to(city.owner);
    if (!json.contains("store")) continue;
    json.at("store").get_to(city.store);
    json.at("buildings").get_to(city.buildings);
  }
  return state;
}

}  // namespace heraldo::heroes
