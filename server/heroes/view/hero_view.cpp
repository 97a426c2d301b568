#include "heroes/events/event.hpp"
#include "heroes/view/render.hpp"

namespace heraldo::heroes {
namespace {

void write_span(JsonWriter& out, const Timer& timer) {
  out.field("since_ms", timer.since);
  out.field("until_ms", timer.until);
}

void write_holdings(JsonWriter& out, const HouseRules& rules, const Hero& hero) {
  out.field("level", hero.level);
  out.field("skills", hero.skills);
  out.field("picks", hero.picks_owed(rules));
  out.field("star", hero.star.has_value());
  out.field("star_number", hero.star);
  out.field("army", hero.army);
  out.field("reserve", hero.reserve);
  out.field("resources", hero.resources);
  out.field("artifacts", hero.artifacts.size());
  out.field("artifact_numbers", hero.artifacts);
  out.field("machines", hero.machines);
  out.field("magic", hero.magic);
  out.key("carry").object([&] {
    out.field("resources", hero.most_resources(rules));
    out.field("artifacts", hero.most_artifacts(rules));
  });
}

void write_situation(JsonWriter& out, const Hero& hero) {
  out.field("work", hero.job ? std::optional(hero.job->work) : std::nullopt);
  out.field("entrenched", hero.entrenched);
  out.field("pacified", hero.pacified);
  out.field("in_battle", hero.in_battle);
  out.field("visiting", hero.whereabouts());
  out.field("last_place", hero.last_place ? std::optional(hero.last_place->name()) : std::nullopt);
}

void write_job(JsonWriter& out, const Hero& hero) {
  const Timer* timer = hero.timer(TimerKind::work);
  if (timer == nullptr) return out.value(nullptr);
  out.object([&] {
    out.fields(hero.job.value());
    write_span(out, *timer);
  });
}

void write_way_back(JsonWriter& out, const Hero& hero) {
  const Timer* timer = hero.timer(hero.status == Status::frozen ? TimerKind::thaw : TimerKind::respawn);
  if (timer == nullptr) return out.value(nullptr);
  out.object([&] { write_span(out, *timer); });
}

void write_truces(JsonWriter& out, const Hero& hero) {
  for (const Timer& timer : hero.timers) {
    if (timer.kind != TimerKind::truce) continue;
    out.object([&] {
      out.field("with", timer.hero == hero.id ? timer.other : timer.hero);
      write_span(out, timer);
    });
  }
}

void write_countdowns(JsonWriter& out, const Hero& hero) {
  write_job(out.key("job"), hero);
  write_way_back(out.key("back"), hero);
  const Timer* grace = hero.timer(TimerKind::grace);
  out.field("grace_until_ms", grace != nullptr ? std::optional(grace->until) : std::nullopt);
  out.key("truces").list([&] { write_truces(out, hero); });
  out.key("cooldowns").object([&] {
    for (const Timer& timer : hero.timers) {
      if (timer.skill) out.field(word_of(*timer.skill), timer.until);
    }
  });
}

void write_news_item(JsonWriter& out, const NewsItem& item) {
  out.object([&] {
    out.field("id", item.moment.ref + "-" + std::to_string(item.number));
    out.field("ref", item.moment.ref);
    out.field("at_ms", item.moment.time);
    write_event(out.key("event"), item.event);
  });
}

}  // namespace

void write_hero(JsonWriter& out, const State& state, const Hero& hero, Sight sight) {
  // That a beaten enemy has reached its city is its side's secret.
  const bool hides_return = sight != Sight::inside && hero.status == Status::respawning;
  out.object([&] {
    out.field("side", hero.side);
    out.field("out_of_play", !hero.is_active());
    out.field("status", hides_return ? Status::defeated : hero.status);
    if (sight != Sight::inside) return;
    write_holdings(out, state.rules(), hero);
    write_situation(out, hero);
    write_countdowns(out, hero);
  });
}

void write_news(JsonWriter& out, const Hero& hero) {
  out.list([&] {
    for (const auto& item : *hero.news) write_news_item(out, *item);
  });
}

}  // namespace heraldo::heroes
