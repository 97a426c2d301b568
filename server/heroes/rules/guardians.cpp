#include "heroes/rules/battle_steps.hpp"
#include "heroes/rules/referee_commands.hpp"
#include "heroes/rules/targets.hpp"

namespace heraldo::heroes {
namespace {

const Guardian* guardian_in_game(const State& state, const std::string& key) {
  const Guardian* guardian = state.find_guardian(key);
  return guardian != nullptr && !guardian->is_removed() ? guardian : nullptr;
}

MaybeRefusal check_may_alter(const State& state, const std::string& key) {
  const Guardian* guardian = guardian_in_game(state, key);
  if (guardian == nullptr) return refuse(Obstacle::no_guardian);
  return guardian->in_battle ? refuse(RefusalCode::target_in_battle) : MaybeRefusal();
}

PrizeTaken prize_for(const State& state, const Hero& winner, const GuardianPrize& prize) {
  const std::vector<int>& in_field = state.field.artifacts.in_field;
  const int artifacts =
      std::min({prize.artifacts.value, winner.room_for_artifacts(state.rules()), size_of(in_field)});
  return {.hero = winner.id,
          .resources = std::min(prize.resources.value, winner.room_for_resources(state.rules())),
          .artifacts = {in_field.begin(), in_field.begin() + artifacts}};
}

}  // namespace

MaybeRefusal carry_out(Play& play, const AddGuardian& command) {
  const State& state = play.state();
  const Guardian added(command);
  if (guardian_in_game(state, command.guardian) != nullptr || state.find_hero(added.id) != nullptr) {
    return refuse(Obstacle::guardian_exists);
  }
  if (count_where(state.guardians, [](const Guardian& each) { return !each.is_removed(); }) >=
      most_guardians) {
    return refuse(Excess{"guardians", most_guardians + 1, most_guardians});
  }
  play.emit(GuardianAdded{added.plan});
  return accepted;
}

MaybeRefusal carry_out(Play& play, const ChangeGuardian& command) {
  if (auto refusal = check_may_alter(play.state(), command.guardian)) return refusal;
  const Guardian& guardian = play.state().guardian(command.guardian);
  const GuardianPlan& plan = command;
  play.emit(GuardianChanged{plan});
  if (command.revive && !guardian.is_active()) play.emit(GuardianReturned{plan.guardian, plan.name});
  return accepted;
}

MaybeRefusal carry_out(Play& play, const RemoveGuardian& command) {
  if (auto refusal = check_may_alter(play.state(), command.guardian)) return refusal;
  play.emit(GuardianRemoved{command.guardian, play.state().guardian(command.guardian).plan.name});
  return accepted;
}

MaybeRefusal check(const State& state, const Hero& hero, const Challenge& command) {
  const Guardian* guardian = guardian_in_game(state, command.guardian);
  if (guardian == nullptr) return refuse(Obstacle::no_guardian);
  if (!guardian->is_active()) return refuse(RefusalCode::target_out_of_play);
  if (auto refusal = check_attacker(hero)) return refusal;
  return check_no_truce(state);
}

void perform(Play& play, const Hero& hero, const Challenge& command) {
  begin_battle(play, hero, play.state().guardian(command.guardian), std::nullopt);
}

void overcome_guardian(Play& play, const Hero& winner, const GuardianPlan& plan) {
  play.emit(prize_for(play.state(), winner, plan.prize));
  std::optional<GameTime> until;
  if (plan.seconds) until = play.now() + *plan.seconds;
  play.emit(GuardianFell{plan.guardian, plan.name, until});
}

}  // namespace heraldo::heroes
