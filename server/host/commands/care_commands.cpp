#include "core/lists.hpp"
#include "host/commands/context.hpp"
#include "host/records/care.hpp"

namespace heraldo::host {

void take_care(Seat& seat, const CareFields& fields) {
  if (fields.note) seat.note = *fields.note;
  if (!fields.members) return;
  std::vector<PatrolMember> earlier = std::exchange(seat.members, {});
  int last_id = earlier.empty() ? 0 : std::ranges::max(earlier, {}, &PatrolMember::id).id;
  for (const auto& [child] : *fields.members) {
    // A child who stays keeps its id and its mark, so the list can be mended during a roll call.
    const auto known = std::ranges::find(earlier, std::string(child.name), &PatrolMember::name);
    if (known == earlier.end()) {
      seat.members.push_back({++last_id, child.name});
    } else {
      seat.members.push_back(*known);
      earlier.erase(known);
    }
    if (child.note) seat.members.back().note = *child.note;
  }
  settle_safety(seat);
}

std::optional<Refusal> run(const SetCare& command, const CommandContext& context) {
  take_care(seat_named(command.hero, context.pending.edit_records()), command);
  return accepted;
}

std::optional<Refusal> run(const ShareRoll& command, const CommandContext& context) {
  PrivateRecords& records = context.pending.edit_records();
  for (const auto& [hero, marshal] : command.marshals) {
    Seat* seat = records.find_seat(hero);
    if (seat == nullptr) return Refusal{"invalid", "`marshals` names a hero that is not of this game."};
    seat->marshal = marshal;
  }
  return accepted;
}

}  // namespace heraldo::host
