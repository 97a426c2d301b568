#pragma once

#include "app/services/services.hpp"

namespace heraldo::app {

// The reply to a command, which is the same over both transports.
std::string answer_message(const host::JobResult& result, const std::string& id);

// Whether the bearer is within its rate. The referee and assistants have none.
bool within_rate(Services& services, const host::Bearer& bearer);
Refusal too_fast();

// Throttles a command and hands it to the host.
void send_command(Services& services, const std::shared_ptr<host::LiveGame>& live, const host::Bearer& bearer,
                  protocol::Command command, std::function<void(const host::JobResult&)> answer,
                  std::uint64_t channel = 0);

}  // namespace heraldo::app
