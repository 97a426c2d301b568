#include "heroes/rules/targets.hpp"
#include "heroes/view/options.hpp"
#include "heroes/view/render.hpp"

namespace heraldo::heroes {
namespace {

Json leaf(Option option) {
  return option ? name_of(*option) : "ok";
}

Json leaves(const std::vector<std::pair<Skill, Option>>& options) {
  Json json = Json::object();
  for (const auto& [skill, option] : options) json[name_of(skill)] = leaf(option);
  return json;
}

template <Worded E>
Json leaves(const ByWord<E, Option>& options) {
  Json json;
  for (const E key : every<E>()) json[name_of(key)] = leaf(options[key]);
  return json;
}

Json leaves(const ByWord<Force, ByTier<Option>>& options) {
  Json json;
  for (const Force force : every<Force>()) {
    Json& tiers = json[name_of(force)];
    for (const Option option : options[force].values) tiers.push_back(leaf(option));
  }
  return json;
}

Json render_hero_options(const HeroOptions& can) {
  Json json;
  json["take_resource"] = leaf(can.take_resource);
  json["take_artifact"] = leaf(can.take_artifact);
  json["take_star"] = leaf(can.take_star);
  json["abandon"] = leaf(can.abandon);
  json["leave"] = leaf(can.leave);
  json["attack"] = leaf(can.attack);
  json["pick_skill"] = leaves(can.pick_skill);
  json["use"] = leaves(can.use);
  json["give"] = leaves(can.give);
  json["move"] = leaves(can.move);
  return json;
}

Json render_city_options(const CityOptions& can) {
  Json json;
  json["siege"] = leaf(can.siege);
  if (!can.own) return json;
  json["return"] = leaf(can.come_back);
  json["entrench"] = leaf(can.entrench);
  json["relieve"] = leaf(can.relieve);
  json["deposit"] = leaf(can.deposit);
  json["withdraw"] = leaf(can.withdraw);
  json["study"] = leaf(can.study);
  json["trade"] = leaf(can.trade);
  json["buy_machine"] = leaf(can.buy_machine);
  json["recruit"] = leaves(can.recruit);
  json["build"] = leaves(can.build);
  return json;
}

Json render_targets(const State& state, const Hero& hero) {
  Json json = Json::object();
  for (const Hero& other : state.heroes) {
    if (&other == &hero) continue;
    if (const auto objection = check_reach(hero, other)) json[other.id] = objection->why;
  }
  return json;
}

}  // namespace

Json render_options(const State& state, const Hero& hero, std::string_view key) {
  if (const auto city = from_word<CityId>(key)) return render_city_options(city_options(state, hero, *city));
  return key == "targets" ? render_targets(state, hero) : render_hero_options(hero_options(state, hero));
}

}  // namespace heraldo::heroes
