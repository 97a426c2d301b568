#pragma once

#include "host/host.hpp"

namespace heraldo::host {

// Takes a command to whoever decides it: the desk, the journal or the rules. `by` comes from the credential,
// never from the message.
std::optional<Refusal> dispatch(const Table& table, Draft& draft, const std::string& by,
                                const protocol::Command& command);

// The same as a job, which also keeps refusals for the referee to see.
Job command_job(const std::shared_ptr<Table>& table, std::string by, protocol::Command command,
                std::function<void(const Verdict&)> done);

// Whether the sender may see and act for a hero that is not its own.
bool may_act_as(const Desk& desk, const std::string& by, const SeatId& hero);

}  // namespace heraldo::host
