#include "heroes/json/events_json.hpp"

#include <unordered_map>

#include "heroes/json/house_rules_json.hpp"
#include "heroes/json/model_json.hpp"

namespace heraldo::heroes {

void write_fields(JsonWriter& out, const RulesSet& event) {
  out.key("rules").take(write_house_rules(*event.rules));
}

void from_json(const Json& in, RulesSet& event) {
  event.rules = std::make_shared<HouseRules>(load_house_rules(in.at("rules")));
}

HERALDO_JSON(Joined, hero, side, wish)
HERALDO_JSON(SidesDealt, good, evil, good_home)
HERALDO_JSON(PropsLaid, mines, mine_stock, stars, artifacts)
HERALDO_JSON(TimeLimitSet, until_ms)
HERALDO_JSON(VictoryClaimed, winner, ending)
HERALDO_JSON(Ended, winner, ending)
HERALDO_JSON(HeroCorrected, hero, holdings)
HERALDO_JSON(CityCorrected, city, buildings, store)
HERALDO_JSON(MineRefilled, mine, stock)
HERALDO_JSON(TimerMoved, timer, until_ms)
HERALDO_JSON(SideChanged, hero, side)
HERALDO_JSON(PropRetired, kind, number)
HERALDO_JSON(ResourceTaken, hero, mine)
HERALDO_JSON(ArtifactTaken, hero, number)
HERALDO_JSON(StarTaken, hero, number)
HERALDO_JSON(LevelGained, hero, level)
HERALDO_JSON(SkillLearnt, hero, skill)
HERALDO_JSON(RegimentMoved, hero, tier, to)
HERALDO_JSON(ResourceGiven, hero, target, kind)
HERALDO_JSON(ArtifactGiven, hero, target, number)
HERALDO_JSON(RegimentGiven, hero, target, tier, from, units)
HERALDO_JSON(LeftPlay, hero, status)
HERALDO_JSON(BackInPlay, hero, was)
HERALDO_JSON(GraceBegan, hero, until_ms)
HERALDO_JSON(GraceEnded, hero)
HERALDO_JSON(Paid, hero, city, from, kind)
HERALDO_JSON(Recruited, hero, city, tier, to, faces, units)
HERALDO_JSON(MachineBought, hero, city)
HERALDO_JSON(WorkBegan, hero, job, until_ms)
HERALDO_JSON(WorkFinished, hero, job)
HERALDO_JSON(WorkLost, hero, job)
HERALDO_JSON(Deposited, hero, city, resources)
HERALDO_JSON(Withdrew, hero, city, kind)
HERALDO_JSON(Entrenched, hero, city)
HERALDO_JSON(TrenchLeft, hero, city)
HERALDO_JSON(VisitBegan, hero, city, until_ms)
HERALDO_JSON(VisitEnded, hero)
HERALDO_JSON(RespawnBegan, hero, city, until_ms)
HERALDO_JSON(CityStormed, hero, city)
HERALDO_JSON(CityFell, city, side)
HERALDO_JSON(Robbed, hero, target, took, number, kind)
HERALDO_JSON(Spied, hero, target, army, reserve)
HERALDO_JSON(Shadowed, hero, target)
HERALDO_JSON(Frozen, hero, target, until_ms)
HERALDO_JSON(Parleyed, hero, target, rolls, won)
HERALDO_JSON(PeaceEnded, hero)
HERALDO_JSON(TruceBegan, hero, target, until_ms)
HERALDO_JSON(TruceEnded, hero, target)
HERALDO_JSON(CooldownBegan, hero, skill, until_ms)
HERALDO_JSON(CooldownEnded, hero, skill)
HERALDO_JSON(BattleBegan, hero, target, city)
HERALDO_JSON(QuestionAsked, hero, question, until_ms)
HERALDO_JSON(QuestionClosed, hero, timed_out)
HERALDO_JSON(DeployChosen, hero, tiers)
HERALDO_JSON(Deployed, hero, tiers)
HERALDO_JSON(SkillRolled, hero, skill, face, success, tier, units)
HERALDO_JSON(Terrified, hero, tier)
HERALDO_JSON(BonusesCounted, hero, bonuses)
HERALDO_JSON(DieRolled, hero, face, typed, reroll)
HERALDO_JSON(BattleDecided, hero, target, how)
HERALDO_JSON(TroopsLost, hero, army, reserve)
HERALDO_JSON(Looted, hero, target, resources, artifacts, resources_lost, artifacts_dropped)
HERALDO_JSON(RegimentSacrificed, hero, tier, units)
HERALDO_JSON(DeadRaised, hero, units)
HERALDO_JSON(BattleCalledOff, hero, target)
HERALDO_JSON(BattleEnded, hero)

namespace {

template <class E>
Event load_as(const Json& json) {
  if constexpr (std::is_empty_v<E>) {
    return E{};
  } else {
    return json.get<E>();
  }
}

template <class... E>
auto loaders_of(const std::variant<E...>& /*tag*/) {
  return std::unordered_map<std::string_view, Event (*)(const Json&)>{{E::type, &load_as<E>}...};
}

}  // namespace

void write_event(JsonWriter& out, const Event& event) {
  const auto write = [&]<class E>(const E& typed) {
    out.field("type", E::type);
    if constexpr (!std::is_empty_v<E>) write_fields(out, typed);
  };
  out.object([&] { std::visit(write, event); });
}

Event load_event(const Json& json) {
  static const auto loaders = loaders_of(Event{});
  const auto& type = json.at("type").get_ref<const std::string&>();
  const auto loader = loaders.find(type);
  if (loader == loaders.end()) throw std::invalid_argument("unknown event " + type);
  return loader->second(json);
}

}  // namespace heraldo::heroes
