#include "host/records/care.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "protocol/limits.hpp"

namespace heraldo::host {
namespace {

std::string first_word(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" ,"), text.size()));
  // Pasted names may have a no-break space, or that of East Asian scripts.
  for (const std::string_view gap : {" ", ",", "\xC2\xA0", "\xE2\x80\xAF", "\xE3\x80\x80"}) {
    text = text.substr(0, text.find(gap, 1));
  }
  return std::string(text);
}

// A school lists "Pérez, Ana". In "Zoë, la Roja" the name still comes first.
std::string first_name(std::string_view name) {
  const std::size_t comma = name.find(',');
  if (comma == std::string_view::npos) return first_word(name);
  const std::string after = first_word(name.substr(comma));
  const bool is_epithet = contains(std::array{"", "el", "la", "the", "jr", "jr."}, lower_case(after));
  return is_epithet ? first_word(name) : after;
}

std::string short_name(const Seat& seat) {
  return seat.members.empty() && !seat.name.ends_with(bot_mark) ? first_name(seat.name) : seat.name;
}

}  // namespace

void mark_safe(Seat& seat, bool safe) {
  seat.safe = safe;
  for (PatrolMember& member : seat.members) member.safe = safe;
}

void settle_safety(Seat& seat) {
  if (!seat.members.empty()) seat.safe = std::ranges::all_of(seat.members, &PatrolMember::safe);
}

Json roll_entry(const Seat& seat) {
  return {{"name", seat.name}, {"number", seat.number},   {"person", seat.person || !seat.bot},
          {"left", seat.left}, {"safe", seat.safe},       {"group", seat.group},
          {"note", seat.note}, {"members", seat.members}, {"marshal", seat.marshal}};
}

void add_head_counts(Json& fields, const PrivateRecords& records) {
  fields.erase("people");
  for (const Seat& seat : records.seats) {
    if (seat.members.size() > 1 && !seat.left) fields["people"][seat.id] = seat.members.size();
  }
}

std::string public_name(const PrivateRecords& records, const Seat& seat) {
  if (!records.general.details.first_names) return seat.name;
  std::string name = short_name(seat);
  const std::string folded = lower_case(name);
  const auto is_namesake = [&](const Seat& other) {
    return other.id != seat.id && lower_case(short_name(other)) == folded;
  };
  if (!name.empty() && std::ranges::none_of(records.seats, is_namesake)) return name;
  constexpr std::size_t room_for_number = 6;
  return shorten(name, protocol::longest_name - room_for_number) + " #" + std::to_string(seat.number);
}

}  // namespace heraldo::host
