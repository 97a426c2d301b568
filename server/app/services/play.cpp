#include "app/services/play.hpp"

#include "host/commands/dispatch.hpp"

namespace heraldo::app {

std::string answer_message(const host::JobResult& result, const std::string& id) {
  if (result.is_saved()) return protocol::ack_message(id);
  if (result.kind == host::JobResult::Kind::refused) return protocol::refused_message(id, result.refusal);
  return protocol::error_message(result.refusal, id);
}

bool within_rate(Services& services, const host::Bearer& bearer) {
  return !bearer.is_player() || services.player_messages.try_spend(bearer.by, uptime());
}

Refusal too_fast() {
  return {"too_many", "Too many messages: wait a moment."};
}

void send_command(Services& services, const std::shared_ptr<host::LiveGame>& live, const host::Bearer& bearer,
                  protocol::Command command, std::function<void(const host::JobResult&)> answer,
                  std::uint64_t channel) {
  if (!within_rate(services, bearer)) return answer({host::JobResult::Kind::not_saved, too_fast()});
  if (command.code && bearer.is_player()) {
    if (services.wrong_prop_codes.wait(bearer.by, uptime()) > Throttle::Time()) {
      return answer({host::JobResult::Kind::not_saved, {"too_many", "Too many wrong codes: wait a moment."}});
    }
    // Charged now, or a burst of guesses would all get in before the first was refused.
    if (!live->records().read_code(*command.code)) services.wrong_prop_codes.spend(bearer.by, uptime());
  }
  // A desk that has missed a start afresh must still be able to stop the people who are playing.
  const auto& successor = live->related().successor;
  const auto in_play = successor && command.verb == "stop_all" ? services.host.open(*successor) : live;
  host::Job job = host::command_job(in_play, bearer.by, std::move(command), std::move(answer));
  job.channel = channel;
  services.host.submit(std::move(job));
}

}  // namespace heraldo::app
