#include "heroes/rules/designs.hpp"

#include "heroes/rules/decide.hpp"
#include "heroes/rules/proclamations.hpp"

namespace heraldo::heroes {
namespace {

RuleRefusal placed(RuleRefusal refusal, const std::string& list, std::size_t index) {
  Particulars rest = refusal.particulars();
  rest.place = list + "[" + std::to_string(index) + "]";
  refusal.rest = std::make_shared<Particulars>(std::move(rest));
  return refusal;
}

MaybeRefusal replace_events(Play& play, const PlannedEvents& events, const std::string& place) {
  while (!play.state().planned.empty()) {
    if (auto refusal = carry_out(play, CancelProclamation{play.state().planned.front().id})) return refusal;
  }
  for (std::size_t index = 0; index < events.size(); ++index) {
    Proclaim event{events[index]};
    // With no time it would be told now, to whoever is in the lobby.
    if (!event.at_seconds) event.at_seconds = 0s;
    if (auto refusal = carry_out(play, event)) return placed(*refusal, place, index);
  }
  return accepted;
}

// New numbers may have taken away the mine that one of them closes.
MaybeRefusal check_kept_events(const State& state, const std::string& place) {
  const PlannedEvents events = design_of(state).events.value_or(PlannedEvents());
  for (std::size_t index = 0; index < events.size(); ++index) {
    if (auto refusal = check_proclamation(state, events[index])) return placed(*refusal, place, index);
  }
  return accepted;
}

MaybeRefusal replace_guardians(Play& play, const PlannedGuardians& guardians, const std::string& place) {
  const PlannedGuardians present = design_of(play.state()).guardians.value_or(PlannedGuardians());
  for (const GuardianPlan& plan : present) {
    if (auto refusal = carry_out(play, RemoveGuardian{plan.guardian})) return refusal;
  }
  for (std::size_t index = 0; index < guardians.size(); ++index) {
    if (auto refusal = carry_out(play, AddGuardian{guardians[index]})) return placed(*refusal, place, index);
  }
  return accepted;
}

template <class Command>
constexpr bool changes_design =
    std::is_same_v<Command, SetRules> || std::is_base_of_v<ProclamationFields, Command> ||
    std::is_base_of_v<GuardianPlan, Command>;

}  // namespace

void SetRules::take(const Value& value) {
  Design design{merge ? *resolved : HouseRules()};
  read_into(value, design);
  resolved = std::make_shared<HouseRules>(static_cast<const HouseRules&>(design));
  events = std::move(design.events);
  guardians = std::move(design.guardians);
  place = value.path().empty() ? "" : value.path() + ".";
  // A view's rules, sent back, say nothing of these two. A file that does not name them has none.
  if (merge || value.json().value("format", 1) < RulesFormat::whole_design) return;
  if (!events) events = PlannedEvents();
  if (!guardians) guardians = PlannedGuardians();
}

MaybeRefusal lay_out_plans(Play& play, const SetRules& command) {
  const std::string events = command.place + "events";
  auto refusal = command.events ? replace_events(play, *command.events, events)
                                : check_kept_events(play.state(), events);
  if (refusal || !command.guardians) return refusal;
  return replace_guardians(play, *command.guardians, command.place + "guardians");
}

MaybeRefusal rehearse_design_change(const Play& play, const RefereeCommand& command) {
  const auto rehearse = [&]<class Command>(const Command& typed) -> MaybeRefusal {
    if constexpr (changes_design<Command>) {
      State copy = play.state();
      PracticeDice dice(0);
      Play rehearsal(copy, {play.now(), play.ref()}, dice);
      if (auto refusal = carry_out(rehearsal, typed)) return refusal;
      if (Json(design_of(copy)).dump().size() > largest_design) return refuse(Obstacle::design_too_large);
    }
    return accepted;
  };
  return std::visit(rehearse, command);
}

State lobby_for(const Value& rules) {
  SetRules command;
  command.take(rules);
  State state;
  PracticeDice dice(0);
  Play play(state, {{}, "rules"}, dice);
  if (const auto refused = decide(play, command)) {
    const Refusal refusal = to_refusal(*refused);
    throw Misfit(refusal.message, refusal.details);
  }
  return state;
}

}  // namespace heraldo::heroes
