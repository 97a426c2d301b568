#include "heroes/rules/proclamations.hpp"

#include "heroes/rules/referee_commands.hpp"

namespace heraldo::heroes {
namespace {

const Proclamation* named(const std::vector<Proclamation>& list, const std::string& id) {
  return find_where(list, [&](const Proclamation& each) { return each.id == id; });
}

// By its command, so that it stays the same when a void decides the game again. One command may bring many.
std::string new_proclamation_id(const Play& play) {
  const auto is_taken = [&](const std::string& id) {
    return named(play.state().planned, id) != nullptr || named(play.state().proclaimed, id) != nullptr;
  };
  std::string id = play.ref();
  for (int number = 2; is_taken(id); ++number) id = play.ref() + "-" + std::to_string(number);
  return id;
}

void begin_proclamation(Play& play, const std::string& id, const ProclamationFields& fields) {
  Proclaimed event{id, fields};
  if (fields.seconds) event.until_ms = play.now() + *fields.seconds;
  play.emit(std::move(event));
}

// In the lobby even the first moment of the game is yet to come.
void begin_or_plan(Play& play, const std::string& id, const ProclamationFields& fields) {
  if (fields.at_seconds && (*fields.at_seconds > play.now() || play.state().phase == Phase::lobby)) {
    return play.emit(ProclamationPlanned{id, fields, *fields.at_seconds});
  }
  begin_proclamation(play, id, fields);
}

RuleRefusal not_planned(const State& state, const std::string& id) {
  return refuse(named(state.proclaimed, id) != nullptr ? Obstacle::has_begun : Obstacle::no_proclamation);
}

}  // namespace

MaybeRefusal check_proclamation(const State& state, const ProclamationFields& fields, GameTime now) {
  if (fields.at_seconds && *fields.at_seconds < now) return refuse(Obstacle::time_passed);
  const auto* closed = fields.effect ? std::get_if<MineEffect>(&*fields.effect) : nullptr;
  // Until the start, more heroes may bring more mines.
  const PropCounts props =
      state.phase == Phase::lobby ? state.rules().props_for(most_heroes) : state.field.counts;
  if (closed != nullptr && closed->mine > props.mines) return refuse(Obstacle::no_mine);
  return accepted;
}

void advance_proclamation(Play& play, const std::string& id) {
  if (const Proclamation* plan = named(play.state().planned, id)) {
    return begin_proclamation(play, id, *plan->fields);
  }
  play.emit(ProclamationEnded{id, named(play.state().proclaimed, id)->fields->title});
}

MaybeRefusal carry_out(Play& play, const Proclaim& command) {
  const State& state = play.state();
  if (auto refusal = check_proclamation(state, command, play.now())) return refusal;
  if (size_of(state.planned) + size_of(state.proclaimed) >= most_proclamations) {
    return refuse(Obstacle::too_many_proclamations);
  }
  begin_or_plan(play, new_proclamation_id(play), command);
  return accepted;
}

MaybeRefusal carry_out(Play& play, const ChangeProclamation& command) {
  const State& state = play.state();
  if (named(state.planned, command.proclamation) == nullptr) return not_planned(state, command.proclamation);
  if (auto refusal = check_proclamation(state, command, play.now())) return refusal;
  begin_or_plan(play, command.proclamation, command);
  return accepted;
}

MaybeRefusal carry_out(Play& play, const CancelProclamation& command) {
  const Proclamation* plan = named(play.state().planned, command.proclamation);
  if (plan == nullptr) return not_planned(play.state(), command.proclamation);
  play.emit(ProclamationCancelled{plan->id, plan->fields->title});
  return accepted;
}

MaybeRefusal carry_out(Play& play, const EndProclamation& command) {
  const Proclamation* begun = named(play.state().proclaimed, command.proclamation);
  if (begun == nullptr || !begun->timer) return refuse(Obstacle::not_running);
  play.emit(ProclamationEnded{begun->id, begun->fields->title});
  return accepted;
}

}  // namespace heraldo::heroes
