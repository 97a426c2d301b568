#include "host/journal/command_history.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace heraldo::host {

void CommandHistory::add(const Entry& entry) {
  if (const auto* original = entry.as_original_command()) {
    const std::string& verb = original->command.verb;
    commands_.push_back({entry.number, entry.time, verb == "create" || verb == "join"});
  }
  const auto* voiding = entry.as<VoidEntry>();
  if (voiding == nullptr) return;
  voids_.push_back({entry.number, voiding->target});

  const VoidEffect& effect = voiding->effect;
  if (effect.reopened.empty()) return;
  EntryNumber earliest = entry.number;
  for (const auto* origins : {&effect.voided, &effect.restored}) {
    if (!origins->empty()) earliest = std::min(earliest, std::ranges::min(*origins));
  }
  reopenings_.push_back(
      {entry.number, entry.time, effect.asked.value_or(entry.time), earliest, effect.reopened});
}

const CommandHistory::Command* CommandHistory::find_command(EntryNumber origin) const {
  const auto found = std::ranges::lower_bound(commands_, origin, {}, &Command::origin);
  return found != commands_.end() && found->origin == origin ? &*found : nullptr;
}

bool CommandHistory::is_void(EntryNumber number) const {
  return std::ranges::binary_search(voids_, number, {}, &Void::number);
}

std::vector<EntryNumber> CommandHistory::latest_voids(std::size_t most) const {
  std::vector<EntryNumber> numbers;
  for (const Void& voiding : voids_) push_bounded(numbers, voiding.number, most);
  return numbers;
}

std::set<EntryNumber> CommandHistory::voided() const {
  std::set<EntryNumber> voided;
  // Latest first, since only a later void can take one back.
  for (auto voiding = voids_.rbegin(); voiding != voids_.rend(); ++voiding) {
    if (voided.contains(voiding->number)) continue;
    const auto* rewind_to = std::get_if<GameTime>(&voiding->target);
    if (rewind_to == nullptr) {
      voided.insert(std::get<EntryNumber>(voiding->target));
      continue;
    }
    for (const Command& command : commands_) {
      if (command.origin < voiding->number && command.time > *rewind_to && !command.lasting) {
        voided.insert(command.origin);
      }
    }
  }
  return voided;
}

void CommandHistory::cap_times(auto& items, auto number_of, const std::set<EntryNumber>& gone) const {
  for (const Void& voiding : voids_) {
    const auto* rewind_to = std::get_if<GameTime>(&voiding.target);
    if (rewind_to == nullptr || gone.contains(voiding.number)) continue;
    for (auto& item : items) {
      if (item.*number_of < voiding.number) item.time = std::min(item.time, *rewind_to);
    }
  }
}

std::vector<CommandHistory::Command> CommandHistory::survivors() const {
  const std::set<EntryNumber> gone = voided();
  std::vector<Command> commands = commands_;
  std::erase_if(commands, [&](const Command& command) { return gone.contains(command.origin); });
  cap_times(commands, &Command::origin, gone);
  return commands;
}

std::vector<CommandHistory::Reopening> CommandHistory::reopenings() const {
  const std::set<EntryNumber> gone = voided();
  std::vector<Reopening> standing = reopenings_;
  std::erase_if(standing, [&](const Reopening& reopening) { return gone.contains(reopening.number); });
  cap_times(standing, &Reopening::number, gone);
  for (Reopening& reopening : standing) reopening.asked = std::min(reopening.asked, reopening.time);
  return standing;
}

}  // namespace heraldo::host
