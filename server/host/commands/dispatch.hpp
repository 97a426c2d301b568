#pragma once

#include "host/host.hpp"

namespace heraldo::host {

// Takes a command to whoever decides it: the host or the rules. `by` comes from the credential, never from
// the message.
std::optional<Refusal> dispatch(const LiveGame& live, PendingChanges& pending, const std::string& by,
                                const protocol::Command& command);

// Such a void is asked for instead. A repeat gives none.
bool is_staffs_void(const std::string& by, const protocol::Command& command);
Outcome<std::optional<Voiding>> ask_for_void(const LiveGame& live, const PendingChanges& pending,
                                             const std::string& by, const protocol::Command& command);

// Either as a job, which also keeps refusals for the referee to see.
Job command_job(const std::shared_ptr<LiveGame>& live, std::string by, protocol::Command command,
                std::function<void(const JobResult&)> done);

// Whether the sender may see and act for a hero that is not its own.
bool may_act_as(const PrivateRecords& records, const std::string& by, const SeatId& hero);

}  // namespace heraldo::host
