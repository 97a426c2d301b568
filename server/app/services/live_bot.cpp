#include "app/services/live_bot.hpp"

#include "host/records/secrets.hpp"

namespace heraldo::app {

LiveBot::LiveBot(const Ruleset& ruleset, const SeatId& seat, std::uint64_t seed) {
  ruleset.require_bots();
  bot_ = ruleset.make_bot(seat, seed);
}

bool LiveBot::is_due(Phase phase, GameTime now) const {
  const bool was_rewound = now < thought_at_;
  return phase == Phase::running && (now >= think_again_ || was_rewound);
}

std::optional<Json> LiveBot::act(const Json& view, GameTime now) {
  constexpr std::size_t id_length = 20;
  Bot::Move move = bot_->think(view, now);
  thought_at_ = now;
  think_again_ = move.think_again;
  // A bot runs nowhere, so its acts have no time on the field.
  if (move.command)
    move.command->update({{"type", "command"}, {"id", host::new_id(id_length)}, {"done_ms", 0}});
  return std::move(move.command);
}

}  // namespace heraldo::app
