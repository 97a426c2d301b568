#include "heroes/view/render.hpp"

namespace heraldo::heroes {

Json render_proclamations(const State& state) {
  Json list = Json::array();
  for (const Proclamation& each : state.proclaimed) {
    list.push_back({{"title", each.fields->title},
                    {"text", each.fields->text.value_or("")},
                    {"effect", each.fields->effect},
                    {"since_ms", each.since},
                    {"until_ms", each.until},
                    {"running", each.timer.has_value()}});
  }
  return list;
}

Json render_agenda(const State& state) {
  Json list = Json::array();
  const auto add = [&](const Proclamation& each, const char* stage) {
    list.push_back({{"id", each.id},
                    {"fields", *each.fields},
                    {"state", stage},
                    {"since_ms", each.since},
                    {"until_ms", each.until}});
  };
  for (const Proclamation& each : state.proclaimed) add(each, each.timer ? "running" : "over");
  for (const Proclamation& each : state.planned) add(each, "planned");
  return list;
}

}  // namespace heraldo::heroes
