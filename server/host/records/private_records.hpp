#pragma once

#include <map>

#include "db/store.hpp"
#include "host/journal/entry.hpp"

// What is kept of a game outside its journal: whatever is personal, secret, or no part of the play.

namespace heraldo::host {

HERALDO_ENUM(MessageKind, announcement, correction)

struct Message {
  std::string id;
  GameTime at_ms{};
  MessageKind kind{};
  std::string text;
  std::optional<bool> emergency;  // sent during one, and gone with it

  bool operator==(const Message&) const = default;
};
HERALDO_STRUCT_WITH_OPTIONAL(Message, (id, at_ms, kind, text), (emergency))

HERALDO_ENUM(Transport, socket, http)

struct PhoneCheck {
  bool sound = false;
  Transport transport{};
  int delay_ms = 0;

  bool operator==(const PhoneCheck&) const = default;
};
HERALDO_STRUCT(PhoneCheck, sound, transport, delay_ms)

// One of several children who play as one hero.
struct PatrolMember {
  int id = 0;  // within its patrol
  std::string name;
  std::string note;
  bool safe = false;

  bool operator==(const PatrolMember&) const = default;
};
HERALDO_STRUCT(PatrolMember, id, name, note, safe)

struct Seat {
  SeatId id;
  std::string name;
  int number = 0;
  bool claimed = false;
  bool bot = false;  // the server plays it, until a person claims it
  std::string recovery_code;
  std::string join_hash;  // of the id that its join came with
  std::optional<SeatId> lent_to;
  bool safe = false;
  std::optional<PhoneCheck> check;
  std::vector<Message> messages;
  bool person = true;  // false for an added bot, until somebody claims it
  bool left = false;   // as the game has it, so that the list of games need not load them
  int sign_outs = 0;
  std::string group;  // the roster's, which tells namesakes apart
  std::string note;   // for the roll call, and for nothing else
  std::vector<PatrolMember> members;
  std::string marshal;  // on whose list of the roll call it was put

  bool operator==(const Seat&) const = default;
};
HERALDO_STRUCT_WITH_OPTIONAL(Seat,
                             (id, name, number, claimed, bot, recovery_code, join_hash, lent_to, safe, check,
                              messages, person, left, sign_outs, group),
                             (note, members, marshal))

HERALDO_ENUM(CallKind, help, emergency, dispute)

struct Call {
  std::string id;
  SeatId hero;
  CallKind kind{};
  std::string text;
  std::optional<EntryNumber> entry;
  std::int64_t at = 0;
  GameTime at_ms{};
  bool open = true;
  std::optional<std::string> upset_by;  // the marshal whose void changed `entry`: nobody called

  bool operator==(const Call&) const = default;
};
HERALDO_STRUCT_WITH_OPTIONAL(Call, (id, hero, kind, text, entry, at, at_ms, open), (upset_by))

HERALDO_ENUM(ArrivalKind, claim, latecomer)

HERALDO_ENUM(ArrivalState, waiting, admitted, turned_away)

// Somebody who came with the join code once the seats had secrets.
struct Arrival {
  std::string id;
  ArrivalKind kind{};
  std::string name;
  std::optional<SeatId> hero;
  std::int64_t at = 0;
  ArrivalState state{};
  bool open = true;
  std::string join_hash;  // by which the same join is known again, until it has its seat

  bool operator==(const Arrival&) const = default;
};
HERALDO_STRUCT(Arrival, id, kind, name, hero, at, state, open, join_hash)

struct Details {
  std::string meeting_point;
  std::string phone;
  std::string wifi_name;
  std::string wifi_password;
  std::string printed_url;
  bool approve_arrivals = false;
  bool first_names = false;  // on the public screen and in the replay
  // For the invitation.
  std::string when;
  std::string place;
  std::string bring;

  bool operator==(const Details&) const = default;
};
HERALDO_STRUCT_WITH_OPTIONAL(Details,
                             (meeting_point, phone, wifi_name, wifi_password, printed_url, approve_arrivals),
                             (first_names, when, place, bring))

// The part of the records that is saved as one record.
struct GeneralRecord {
  Details details;
  bool emergency = false;
  std::string emergency_id;  // of the latest
  std::vector<Message> announcements;
  std::string watch_key;
  std::string seed;  // none in a game that was imported, which can only be watched

  bool operator==(const GeneralRecord&) const = default;
};
HERALDO_STRUCT(GeneralRecord, details, emergency, emergency_id, announcements, watch_key, seed)

struct PrivateRecords {
  std::vector<Seat> seats;  // by number
  std::vector<Call> calls;
  std::vector<Arrival> arrivals;
  GeneralRecord general;
  std::map<std::string, std::string> codes;  // by prop, or "badge:N"

  const Seat* find_seat(const SeatId& id) const;
  Seat* find_seat(const SeatId& id);
  // The prop or badge that a typed code stands for.
  std::optional<std::string> read_code(std::string_view typed) const;
  // Null for any other prop, and for a spare badge.
  const Seat* wearer_of(const std::string& badge) const;
  // Makes one if there is none.
  const std::string& code_for(const std::string& prop);
};

inline constexpr std::size_t most_messages = 10;
// How the name of an added bot ends.
inline constexpr std::string_view bot_mark = " (bot)";

inline std::string badge_of(int number) {
  return std::string(badge_prefix) + std::to_string(number);
}

PrivateRecords load_records(db::Store& store, db::GameRow game);
// Writes what differs from `saved`.
void save_records(db::Store& store, db::GameRow game, const PrivateRecords& records,
                  const PrivateRecords& saved);
// Those who have not been removed.
std::int64_t count_players(db::Store& store, db::GameRow game);

}  // namespace heraldo::host
