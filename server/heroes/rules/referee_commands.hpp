#pragma once

#include "core/game.hpp"
#include "core/referee_commands.hpp"
#include "heroes/model/design.hpp"
#include "heroes/rules/command_fields.hpp"
#include "heroes/rules/play.hpp"
#include "heroes/rules/refusal.hpp"

namespace heraldo::heroes {

// It is for the journal and the players; the rules only insist on one.
using Reason = Label<longest_reason>;

struct SetRules {
  Changes<Design> rules;
  bool merge = false;                          // over those in force, instead of over the book's
  std::shared_ptr<const HouseRules> resolved;  // those in force, until the command is read
  // With none, those of the game stay.
  std::optional<PlannedEvents> events;
  std::optional<PlannedGuardians> guardians;
  std::string place;  // what comes before a key, in the path of a fault

  void validate(Fields& fields) { take(fields.required("rules")); }
  void take(const Value& value);
};
REFEREE_COMMAND(SetRules, "set_rules", (rules), (merge))

struct Deal {
  std::map<HeroId, Side> sides;
  std::optional<CityId> good_home;
  HeadCounts people;

  void validate(Fields& fields) const {
    if (good_home == CityId::middle) fields.required("good_home").reject("west or east");
  }
};
REFEREE_COMMAND(Deal, "deal", (), (sides, good_home, people))

MaybeRefusal carry_out(Play& play, const Start& command);
MaybeRefusal carry_out(Play& play, const Pause& command);
MaybeRefusal carry_out(Play& play, const Resume& command);
MaybeRefusal carry_out(Play& play, const End& command);

struct ConfirmVictory {};
REFEREE_COMMAND(ConfirmVictory, "confirm_victory", (), ())

struct Proclaim : ProclamationFields {
  using Includes = ProclamationFields;
};
REFEREE_COMMAND(Proclaim, "proclaim", (), ())

// All its fields are given anew.
struct ChangeProclamation : ProclamationFields {
  using Includes = ProclamationFields;
  std::string proclamation;
};
REFEREE_COMMAND(ChangeProclamation, "change_proclamation", (proclamation), ())

struct CancelProclamation {
  std::string proclamation;
};
REFEREE_COMMAND(CancelProclamation, "cancel_proclamation", (proclamation), ())

struct EndProclamation {
  std::string proclamation;
};
REFEREE_COMMAND(EndProclamation, "end_proclamation", (proclamation), ())

struct CorrectHero : HoldingsChange {
  using Includes = HoldingsChange;
  Reason reason;
  HeroId hero;
};
REFEREE_COMMAND(CorrectHero, "correct_hero", (reason, hero), ())

struct CorrectCity : CityChange {
  using Includes = CityChange;
  Reason reason;
  CityId city{};
  std::optional<Side> owner;
};
REFEREE_COMMAND(CorrectCity, "correct_city", (reason, city), (owner))

struct RefillMine {
  Reason reason;
  Whole<1, largest_holding> mine;
  Amount stock;
};
REFEREE_COMMAND(RefillMine, "refill_mine", (reason, mine, stock), ())

// One of the two: a length of time, or how much later it is due than before.
struct NewTime {
  std::optional<Seconds<-day_in_seconds, day_in_seconds>> shift;
  Wait seconds;

  void validate(Fields& fields) const {
    if (!shift) fields.required("seconds");
    if (shift && fields.optional("seconds")) {
      throw Misfit("unknown key seconds (shift is in its place)",
                   {{"misfit", "unknown"}, {"path", "seconds"}});
    }
  }
};
HERALDO_STRUCT_WITH_OPTIONAL(NewTime, (), (shift, seconds))

struct SetTimer : NewTime {
  using Includes = NewTime;
  Reason reason;
  Text<1, 200> timer;
};
REFEREE_COMMAND(SetTimer, "set_timer", (reason, timer), ())

struct SetTimeLimit : NewTime {
  using Includes = NewTime;
  Reason reason;
};
REFEREE_COMMAND(SetTimeLimit, "set_time_limit", (reason), ())

struct SettleBattle {
  Reason reason;
  HeroId hero;
  std::optional<HeroId> winner;  // none calls it off
};
REFEREE_COMMAND(SettleBattle, "settle_battle", (reason, hero, winner), ())

// `hero` has claimed a win over `target`.
struct SettleClaim {
  Reason reason;
  HeroId hero;
  HeroId target;
  bool upheld = false;
};
REFEREE_COMMAND(SettleClaim, "settle_claim", (reason, hero, target, upheld), ())

struct Bench {
  Reason reason;
  HeroId hero;
  bool benched = true;
};
REFEREE_COMMAND(Bench, "bench", (reason, hero, benched), ())

struct Remove {
  Reason reason;
  HeroId hero;
};
REFEREE_COMMAND(Remove, "remove", (reason, hero), ())

struct ChangeSide {
  Reason reason;
  HeroId hero;
  Side side{};
};
REFEREE_COMMAND(ChangeSide, "change_side", (reason, hero, side), ())

struct RetireProp {
  Reason reason;
  std::string prop;

  void validate(Fields& fields) const {
    if (!Prop::parse(prop)) fields.required("prop").reject("a prop such as star:3");
  }
};
REFEREE_COMMAND(RetireProp, "retire_prop", (reason, prop), ())

struct AddGuardian : GuardianPlan {
  using Includes = GuardianPlan;
};
REFEREE_COMMAND(AddGuardian, "add_guardian", (), ())

struct ChangeGuardian : GuardianPlan {
  using Includes = GuardianPlan;
  bool revive = false;  // a beaten one is back at once
};
REFEREE_COMMAND(ChangeGuardian, "change_guardian", (), (revive))

struct RemoveGuardian {
  GuardianKey guardian;
};
REFEREE_COMMAND(RemoveGuardian, "remove_guardian", (guardian), ())

using RefereeCommand =
    std::variant<SetRules, Deal, Start, Pause, Resume, End, ConfirmVictory, CorrectHero, CorrectCity,
                 RefillMine, SetTimer, SetTimeLimit, SettleBattle, SettleClaim, Bench, Remove, ChangeSide,
                 RetireProp, Proclaim, ChangeProclamation, CancelProclamation, EndProclamation, AddGuardian,
                 ChangeGuardian, RemoveGuardian>;

// Only the host asks for this, when it has seated somebody.
MaybeRefusal join(Play& play, const HeroId& hero, const Wish& wish, const HeadCounts& people = {});

// Stars and artifacts come from the field, which must have enough.
Holdings changed(Holdings holdings, const HoldingsChange& change, const Field& field);
City changed(City city, const CityChange& change);
// The first building that is past its top level.
std::optional<Excess> broken_limit(const City& city, const HouseRules& rules);

}  // namespace heraldo::heroes
