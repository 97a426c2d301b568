#include "core/text.hpp"
#include "quest/rules/flow.hpp"
#include "quest/rules/guards.hpp"
#include "quest/rules/referee_commands.hpp"

namespace heraldo::quest {
namespace {

MaybeRefusal decide_for_referee(Play& play, RefereeCommand command, Fields& fields) {
  read_fields(fields, command);
  fields.finish();
  return std::visit([&](const auto& typed) { return carry_out(play, typed); }, command);
}

MaybeRefusal decide_for_player(Play& play, const GameCommand& sent, Fields& fields) {
  auto command = blank_with_tag<PlayerCommand>(sent.verb);
  if (!command) return refuse(RefusalCode::invalid, "unknown verb " + shorten(sent.verb, longest_id));
  AnswerTo answer;
  read_fields(fields, *command);
  read_fields(fields, answer);
  fields.finish();

  if (!play.state().hands.contains(sent.seat)) {
    return refuse(RefusalCode::invalid, sent.verb + " is a player's verb");
  }
  if (auto refusal = unless_phase(play.state(), Phase::running)) return refusal;
  const auto& open = play.table().question;
  if (answer.question && open && open->id != *answer.question) {
    return refuse(RefusalCode::stale, "that question is closed");
  }
  return act(play, sent.seat, *command);
}

}  // namespace

MaybeRefusal decide(Play& play, const GameCommand& sent) {
  // Creating a game is setting its rules for the first time.
  const auto referees = blank_with_tag<RefereeCommand>(sent.verb == "create" ? tag_of<SetRules> : sent.verb);
  if (referees && !sent.seat.empty())
    return refuse(RefusalCode::forbidden, sent.verb + " is the referee's verb");
  try {
    Fields fields = Value(sent.fields).fields();
    if (referees) return decide_for_referee(play, *referees, fields);
    if (sent.verb != "join") return decide_for_player(play, sent, fields);
    fields.optional("people");  // the host's count of patrols, which matters only where there are sides
    fields.finish();
    return seat_player(play, sent.seat);
  } catch (const BadInput& error) {
    return refusal_for(name_of(RefusalCode::invalid), error);
  }
}

}  // namespace heraldo::quest
