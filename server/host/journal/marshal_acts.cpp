#include "host/journal/marshal_acts.hpp"

#include "core/lists.hpp"

namespace heraldo::host {
namespace {

constexpr std::size_t most_recent_acts = 16;

}  // namespace

void MarshalActs::add(const Entry& entry, const Game& before) {
  if (const auto* voiding = entry.as<VoidEntry>()) return add_void(*voiding);
  const CommandEntry* command = entry.as_original_command();
  // The pause that comes with a marshal's stop is for no hero, and only the referee ends it.
  if (command == nullptr || !is_marshal(command->by) || command->command.seat.empty()) return;
  add_command(*command, entry.time, before.act_answered_by(command->command));
}

void MarshalActs::add_command(const CommandEntry& command, GameTime time, const Ref& answered) {
  Acts& acts = by_marshal_[command.by];
  const auto begun = std::ranges::find(acts.recent, answered, [](const auto& act) { return act->first.ref; });
  MarshalAct act{command};
  if (begun != acts.recent.end()) {
    act = **begun;
    act.first.events.insert(act.first.events.end(), command.events.begin(), command.events.end());
    acts.recent.erase(begun);
  }
  act.origins.push_back(command.origin);
  act.time = time;
  acts.last = std::make_shared<const MarshalAct>(std::move(act));
  push_bounded(acts.recent, acts.last, most_recent_acts);
}

void MarshalActs::add_void(const VoidEntry& voiding) {
  const auto is_undone = [&](EntryNumber origin) {
    return contains(voiding.effect.voided, origin) || contains(voiding.effect.dropped, origin);
  };
  for (auto& [marshal, acts] : by_marshal_) {
    if (!acts.last) continue;
    if (marshal == voiding.by || is_undone(acts.last->first.origin)) acts.last.reset();
  }
}

std::shared_ptr<const MarshalAct> MarshalActs::last_of(const std::string& marshal) const {
  const auto found = by_marshal_.find(marshal);
  return found != by_marshal_.end() ? found->second.last : nullptr;
}

bool MarshalActs::is_in_last_of(const std::string& marshal, EntryNumber origin) const {
  const auto act = last_of(marshal);
  return act && contains(act->origins, origin);
}

}  // namespace heraldo::host
