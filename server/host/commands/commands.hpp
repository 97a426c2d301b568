#pragma once

#include <boost/mp11/algorithm.hpp>

#include "core/read.hpp"
#include "host/commands/care_fields.hpp"
#include "host/records/private_records.hpp"
#include "protocol/limits.hpp"

// The commands that every ruleset has and that the rules never see. To add one, describe it here, list it in
// a variant below, and write its `run`.
//
// One that says `is_urgent` is one that people's safety may hang on, so that it cannot wait for a disk that
// has failed, or for a void. So it may change the private records and pause the game, but log nothing else.

namespace heraldo::host {

// A member that its rule reads, because only the game knows what fits. It stands for a T in the schema.
template <class T>
class Unread {
 public:
  void read(const Value& value) { value_ = value; }
  static Json schema(auto& schemas) { return schemas.template of<T>(); }

  const Value& value() const { return value_.value(); }

 private:
  std::optional<Value> value_;
};

using UnreadId = Unread<std::string>;
using FreeText = Text<0, protocol::longest_text>;
using Name = Label<protocol::longest_name>;
using Reason = Label<protocol::longest_text>;

struct CallReferee {
  static constexpr bool is_urgent = true;
  CallKind kind{};
  FreeText text;
  std::optional<Ref> about;
};
HERALDO_COMMAND(CallReferee, "call", (kind), (text, about))

struct ReportSafe {
  static constexpr bool is_urgent = true;
  std::optional<std::string> roll_call;  // the one that it answers
  bool safe = true;
  std::optional<Whole<1, 1'000'000>> member;  // one child of a patrol
};
HERALDO_COMMAND(ReportSafe, "report_safe", (), (roll_call, safe, member))

struct CheckIn {
  bool sound = false;
  Transport transport{};
  Unread<int> delay_ms;
};
HERALDO_COMMAND(CheckIn, "check_in", (sound, transport, delay_ms), ())

struct Announce {
  static constexpr bool is_urgent = true;
  Text<1, protocol::longest_text> text;
  std::optional<UnreadId> side;
  std::optional<UnreadId> hero;
};
HERALDO_COMMAND(Announce, "announce", (text), (side, hero))

struct CloseCall {
  static constexpr bool is_urgent = true;
  UnreadId call;
};
HERALDO_COMMAND(CloseCall, "close_call", (call), ())

struct ReopenCall {
  static constexpr bool is_urgent = true;
  UnreadId call;
};
HERALDO_COMMAND(ReopenCall, "reopen_call", (call), ())

struct StopAll {
  static constexpr bool is_urgent = true;
  std::optional<FreeText> meeting_point;
};
HERALDO_COMMAND(StopAll, "stop_all", (), (meeting_point))

struct AllClear {
  static constexpr bool is_urgent = true;
};
HERALDO_COMMAND(AllClear, "all_clear", (), ())

struct AddHero : CareFields {
  using Includes = CareFields;
  Name name;

  // The other fields are the ruleset's to check.
  static void validate(Fields& fields) {
    for (const auto& [key, value] : fields.all()) fields.optional(key);
  }
};
HERALDO_COMMAND(AddHero, "add_hero", (name), ())

struct SetCare : CareFields {
  using Includes = CareFields;
  UnreadId hero;
};
HERALDO_COMMAND(SetCare, "set_care", (hero), ())

struct ShareRoll {
  static constexpr bool is_urgent = true;
  std::map<SeatId, std::string> marshals;
};
HERALDO_COMMAND(ShareRoll, "share_roll", (marshals), ())

struct Lend {
  UnreadId hero;
  std::optional<UnreadId> to;  // null ends the loan
};
HERALDO_COMMAND(Lend, "lend", (hero, to), ())

struct Rename {
  UnreadId hero;
  Name name;
  Reason reason;
};
HERALDO_COMMAND(Rename, "rename", (hero, name, reason), ())

struct SignOut {
  UnreadId hero;
  Reason reason;
};
HERALDO_COMMAND(SignOut, "sign_out", (hero, reason), ())

struct RenewCodes {};
HERALDO_COMMAND(RenewCodes, "renew_codes", (), ())

struct AnswerArrival {
  UnreadId arrival;
  bool admit = false;
};
HERALDO_COMMAND(AnswerArrival, "answer_arrival", (arrival, admit), ())

struct SetDetails {
  std::optional<FreeText> meeting_point;
  std::optional<FreeText> phone;
  std::optional<FreeText> wifi_name;
  std::optional<FreeText> wifi_password;
  std::optional<FreeText> printed_url;
  std::optional<bool> approve_arrivals;
  std::optional<bool> first_names;
  std::optional<FreeText> when;
  std::optional<FreeText> place;
  std::optional<FreeText> bring;
};
HERALDO_COMMAND(SetDetails, "set_details", (),
                (meeting_point, phone, wifi_name, wifi_password, printed_url, approve_arrivals, first_names,
                 when, place, bring))

struct Void {
  Reason reason;
  Unread<EntryNumber> entry;
};
HERALDO_COMMAND(Void, "void", (reason, entry), ())

struct Rewind {
  Reason reason;
  Unread<GameTime> time_ms;
};
HERALDO_COMMAND(Rewind, "rewind", (reason, time_ms), ())

using PlayerCommand = std::variant<CallReferee, ReportSafe, CheckIn>;
using RefereeCommand = std::variant<Announce, CloseCall, ReopenCall, StopAll, AllClear, Lend, Rename, SignOut,
                                    RenewCodes, AnswerArrival, SetDetails, SetCare, ShareRoll>;
// AddHero is the referee's too, but its schema is joined with the ruleset's.
using HostCommand = boost::mp11::mp_append<PlayerCommand, RefereeCommand, std::variant<AddHero>>;

// The referee's, and the only ones that change the journal's past: see voiding.hpp.
using VoidCommand = std::variant<Void, Rewind>;

}  // namespace heraldo::host
