#include "heroes/rules/decide.hpp"
#include "heroes/rules/designs.hpp"
#include "heroes/rules/referee_commands.hpp"
#include "heroes/rules/steps.hpp"

// The way in for the referee's commands, and those that pause, end and time the game.

namespace heraldo::heroes {
namespace {

void reopen_if_out_of_time(Play& play) {
  const auto& claim = play.state().result;
  if (claim && claim->ending == Ending::time) play.emit(VictoryWithdrawn{});
}

}  // namespace

MaybeRefusal decide(Play& play, const RefereeCommand& command) {
  if (play.state().phase == Phase::ended) return refuse(RefusalCode::ended);
  if (auto refusal = rehearse_design_change(play, command)) return refusal;
  const auto carry_out_for_a_known_hero = [&](const auto& typed) -> MaybeRefusal {
    if constexpr (requires { typed.hero; }) {
      const Hero* hero = play.state().find_hero(typed.hero);
      if (hero == nullptr || hero->status == Status::removed) return refuse(Obstacle::no_hero);
    }
    return carry_out(play, typed);
  };
  return std::visit(carry_out_for_a_known_hero, command);
}

MaybeRefusal carry_out(Play& play, const Pause& /*command*/) {
  if (play.state().phase == Phase::lobby) return refuse(RefusalCode::not_started);
  if (play.state().phase == Phase::paused) return refuse(RefusalCode::paused);
  play.emit(Paused{});
  return accepted;
}

MaybeRefusal carry_out(Play& play, const Resume& /*command*/) {
  if (play.state().phase == Phase::lobby) return refuse(RefusalCode::not_started);
  if (play.state().phase == Phase::running) return refuse(RefusalCode::no_gain, "The game is running.");
  if (play.state().result) return refuse(RefusalCode::victory_pending);
  play.emit(Resumed{});
  return accepted;
}

MaybeRefusal carry_out(Play& play, const End& /*command*/) {
  const State& state = play.state();
  if (state.phase == Phase::lobby) return refuse(RefusalCode::not_started);
  // Scored afresh, since the referee may have corrected something while a victory waited.
  play.emit(Ended{leader(state), state.result ? state.result->ending : Ending::referee});
  return accepted;
}

MaybeRefusal carry_out(Play& play, const ConfirmVictory& /*command*/) {
  if (!play.state().result) return refuse(RefusalCode::no_gain, "No victory is waiting.");
  return carry_out(play, End{});
}

MaybeRefusal carry_out(Play& play, const SetTimer& command) {
  const std::vector<Timer> timers = play.state().timers();
  const Timer* timer = find_where(timers, [&](const Timer& each) { return each.id() == command.timer; });
  if (timer == nullptr) return refuse(Obstacle::no_timer);
  const GameTime until = command.shift ? timer->until + *command.shift : play.now() + command.seconds;
  play.emit(TimerMoved{command.timer, std::max(until, play.now())});
  if (timer->kind == TimerKind::time_limit && until > play.now()) reopen_if_out_of_time(play);
  return accepted;
}

MaybeRefusal carry_out(Play& play, const SetTimeLimit& command) {
  const auto& present = play.state().time_limit;
  if (command.shift && !present) return refuse(Obstacle::no_timer);
  if (play.state().phase == Phase::lobby) {
    auto rules = std::make_shared<HouseRules>(play.rules());
    rules->time_limit = command.seconds;
    return carry_out(play, SetRules{.resolved = rules});
  }
  std::optional<GameTime> limit;
  if (command.seconds > 0s) limit = command.seconds;
  if (command.shift && present) limit = present->until + *command.shift;
  if (limit && *limit <= play.now()) return refuse(Obstacle::time_passed);
  play.emit(TimeLimitSet{limit});
  reopen_if_out_of_time(play);
  return accepted;
}

}  // namespace heraldo::heroes
