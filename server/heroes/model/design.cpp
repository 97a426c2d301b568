#include "heroes/model/design.hpp"

namespace heraldo::heroes {

Design design_of(const State& state) {
  PlannedEvents events;
  for (const auto* list : {&state.proclaimed, &state.planned}) {
    for (const Proclamation& each : *list) {
      if (each.fields->at_seconds) events.push_back(*each.fields);
    }
  }
  std::ranges::stable_sort(
      events, {}, [](const ProclamationFields& event) { return GameTime(event.at_seconds.value_or(0s)); });
  PlannedGuardians guardians;
  for (const Guardian& guardian : state.guardians) {
    if (!guardian.is_removed()) guardians.push_back(guardian.plan);
  }
  Design design{state.rules(), std::move(events), std::move(guardians)};
  design.format.value = RulesFormat::whole_design;
  return design;
}

}  // namespace heraldo::heroes
