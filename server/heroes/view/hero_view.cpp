#include "heroes/json/events_json.hpp"
#include "heroes/json/model_json.hpp"
#include "heroes/view/render.hpp"

namespace heraldo::heroes {
namespace {

Json span_of(const Timer* timer, Json json = Json::object()) {
  if (timer == nullptr) return nullptr;
  json["since_ms"] = timer->since;
  json["until_ms"] = timer->until;
  return json;
}

void add_holdings(Json& json, const HouseRules& rules, const Hero& hero) {
  json["level"] = hero.level;
  json["skills"] = hero.skills;
  json["picks"] = hero.picks_owed(rules);
  json["star"] = hero.star.has_value();
  json["star_number"] = hero.star;
  json["army"] = hero.army;
  json["reserve"] = hero.reserve;
  json["resources"] = hero.resources;
  json["artifacts"] = hero.artifacts.size();
  json["artifact_numbers"] = hero.artifacts;
  json["machines"] = hero.machines;
  json["magic"] = hero.magic;
  json["carry"]["resources"] = hero.most_resources(rules);
  json["carry"]["artifacts"] = hero.most_artifacts(rules);
}

void add_situation(Json& json, const Hero& hero) {
  json["work"] = hero.job ? Json(hero.job->work) : Json();
  json["entrenched"] = hero.entrenched;
  json["pacified"] = hero.pacified;
  json["in_battle"] = hero.in_battle;
  json["visiting"] = hero.whereabouts();
  json["last_place"] = hero.last_place ? Json(hero.last_place->name()) : Json();
}

void add_countdowns(Json& json, const Hero& hero) {
  json["job"] = span_of(hero.timer(TimerKind::work), hero.job);
  json["back"] = span_of(hero.timer(hero.status == Status::frozen ? TimerKind::thaw : TimerKind::respawn));
  json["grace_until_ms"] = nullptr;
  json["truces"] = Json::array();
  json["cooldowns"] = Json::object();
  for (const Timer& timer : hero.timers) {
    if (timer.kind == TimerKind::grace) json["grace_until_ms"] = timer.until;
    if (timer.skill) json["cooldowns"][name_of(*timer.skill)] = timer.until;
    if (timer.kind == TimerKind::truce) {
      json["truces"].push_back(span_of(&timer, {{"with", timer.hero == hero.id ? timer.other : timer.hero}}));
    }
  }
}

}  // namespace

Json render_hero(const State& state, const Hero& hero, Sight sight) {
  Json json;
  json["side"] = hero.side;
  json["out_of_play"] = !hero.is_active();
  // That a beaten enemy has reached its city is its side's secret.
  const bool hides_return = sight != Sight::inside && hero.status == Status::respawning;
  json["status"] = hides_return ? Status::defeated : hero.status;
  if (sight != Sight::inside) return json;
  add_holdings(json, state.rules(), hero);
  add_situation(json, hero);
  add_countdowns(json, hero);
  return json;
}

Json render_news(const Hero& hero) {
  Json news = Json::array();
  for (const auto& item : *hero.news) {
    Json& json = news.emplace_back();
    json["id"] = item->moment.ref + "-" + std::to_string(item->number);
    json["ref"] = item->moment.ref;
    json["at_ms"] = item->moment.time;
    json["event"] = write_event(item->event);
  }
  return news;
}

Json render_reports(const Hero& hero) {
  Json reports = Json::array();
  for (const SpyReport& report : hero.reports) {
    reports.push_back({{"target", report.target},
                       {"at_ms", report.at},
                       {"army", report.army},
                       {"reserve", report.reserve}});
  }
  return reports;
}

}  // namespace heraldo::heroes
