#pragma once

#include <boost/mp11/list.hpp>

#include "core/json_writer.hpp"
#include "heroes/events/battle_events.hpp"
#include "heroes/events/city_events.hpp"
#include "heroes/events/claim_events.hpp"
#include "heroes/events/field_events.hpp"
#include "heroes/events/game_events.hpp"
#include "heroes/events/guardian_events.hpp"
#include "heroes/events/proclamation_events.hpp"
#include "heroes/events/skill_events.hpp"

namespace heraldo::heroes {

using Event = boost::mp11::mp_append<CourseEvent, FieldEvent, CityEvent, SkillEvent, BattleEvent, ClaimEvent,
                                     ProclamationEvent, GuardianEvent>;

// An event that a hero is told of.
struct NewsItem {
  int number = 0;  // counts this hero's news only
  Moment moment;
  Event event;
};

// Converting every kind of event takes long to compile, so it is done in one place.
Json write_events(const std::vector<Event>& events);
void write_event(JsonWriter& out, const Event& event);
Event load_event(const Json& json);

}  // namespace heraldo::heroes
