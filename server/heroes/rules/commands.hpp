#pragma once

#include "heroes/rules/command_fields.hpp"
#include "heroes/rules/play.hpp"
#include "heroes/rules/refusal.hpp"

// What a hero can report. A command with a `city` acts in it, but for `Siege`. Its rule has up to three
// steps:
//   check         objects on what the hero may see, so the phone can show it beforehand;
//   check_secret  objects on what only trying would show;
//   perform       cannot fail.
#define HERO_COMMAND(Type, verb, required, optional)                             \
  HERALDO_COMMAND(Type, verb, required, optional)                                \
  MaybeRefusal check(const State& state, const Hero& hero, const Type& command); \
  void perform(Play& play, const Hero& hero, const Type& command);

namespace heraldo::heroes {

// The rules know how many mines there are, and how many sides a die has.
using FromOne = Whole<1, 1000>;

HERALDO_ENUM(Goods, resource, artifact, regiment)

// Under `loose_resources` the player says where a payment comes from.
HERALDO_ENUM(Pay, hand, store)

struct TakeResource {
  FromOne mine = 1;
};
HERO_COMMAND(TakeResource, "take_resource", (mine), ())
MaybeRefusal check_secret(const State& state, const Hero& hero, const TakeResource& command);

// `number` is known only under `presence`, from the prop's code.
struct TakeArtifact {
  std::optional<int> number;
};
HERO_COMMAND(TakeArtifact, "take_artifact", (), ())
MaybeRefusal check_secret(const State& state, const Hero& hero, const TakeArtifact& command);

struct TakeStar {
  std::optional<int> number;
};
HERO_COMMAND(TakeStar, "take_star", (), ())
MaybeRefusal check_secret(const State& state, const Hero& hero, const TakeStar& command);

struct PickSkill {
  SkillKey skill;
};
HERO_COMMAND(PickSkill, "pick_skill", (skill), ())

struct Move {
  TierNumber tier = 1;
  Force to{};
};
HERO_COMMAND(Move, "move", (tier, to), ())

struct Give {
  HeroId target;
  Goods what{};
  TierNumber tier = 1;
  Force from = Force::army;

  void validate(Fields& fields) const {
    if (what == Goods::regiment) fields.required("tier");
  }
};
HERO_COMMAND(Give, "give", (target, what), (tier, from))

struct Recruit {
  CityId city{};
  TierNumber tier = 1;
  Force to = Force::army;
  Pay pay{};
};
HERO_COMMAND(Recruit, "recruit", (city, tier), (to, pay))

struct BuyMachine {
  CityId city{};
  Pay pay{};
};
HERO_COMMAND(BuyMachine, "buy_machine", (city), (pay))

struct Build {
  CityId city{};
  Building building{};
  Pay pay{};
};
HERO_COMMAND(Build, "build", (city, building), (pay))

struct Study {
  CityId city{};
  Pay pay{};
};
HERO_COMMAND(Study, "study", (city), (pay))

struct Trade {
  CityId city{};
  Pay pay{};
};
HERO_COMMAND(Trade, "trade", (city), (pay))

struct Deposit {
  CityId city{};
  FromOne count = 1;  // of loose balls
};
HERO_COMMAND(Deposit, "deposit", (city), (count))

struct Withdraw {
  CityId city{};
};
HERO_COMMAND(Withdraw, "withdraw", (city), ())

struct Entrench {
  CityId city{};
  bool relieve = false;
};
HERO_COMMAND(Entrench, "entrench", (city), (relieve))

struct Return {
  CityId city{};
};
HERO_COMMAND(Return, "return", (city), ())

struct Abandon {};
HERO_COMMAND(Abandon, "abandon", (), ())

struct Leave {};
HERO_COMMAND(Leave, "leave", (), ())

struct Attack {
  HeroId target;
};
HERO_COMMAND(Attack, "attack", (target), ())
MaybeRefusal check_secret(const State& state, const Hero& hero, const Attack& command);

struct Challenge {
  GuardianKey guardian;
};
HERO_COMMAND(Challenge, "challenge", (guardian), ())

struct Siege {
  CityId city{};
};
HERO_COMMAND(Siege, "siege", (city), ())
MaybeRefusal check_secret(const State& state, const Hero& hero, const Siege& command);

struct Use {
  Skill skill{};
  HeroId target;
  Goods what = Goods::artifact;

  void validate(Fields& /*fields*/) const {
    if (what == Goods::regiment) throw BadInput("what must be artifact or resource");
  }
};
HERO_COMMAND(Use, "use", (target, skill), (what))
MaybeRefusal check_secret(const State& state, const Hero& hero, const Use& command);

struct Choose {
  std::optional<std::string> question;
  std::optional<bool> flee;
  std::optional<DifferentTiers> deploy;
  std::optional<TierNumber> tier;
  std::optional<FromOne> roll;
};
HERO_COMMAND(Choose, "choose", (), (question, flee, tier, roll, deploy))

// Of a fight in the field. `tier` is the regiment that the winner gives up.
struct FightReport {
  HeroId target;
  std::optional<TierNumber> tier;
  GameTime done{};  // when its player made it, which may be long before it arrives
};
HERALDO_STRUCT_WITH_OPTIONAL(FightReport, (target), (tier))

struct Concede : FightReport {
  using Includes = FightReport;
};
HERO_COMMAND(Concede, "concede", (), ())
MaybeRefusal check_secret(const State& state, const Hero& hero, const Concede& command);

struct ClaimWin : FightReport {
  using Includes = FightReport;
};
HERO_COMMAND(ClaimWin, "claim_win", (), ())
MaybeRefusal check_secret(const State& state, const Hero& hero, const ClaimWin& command);

struct DenyClaim {
  HeroId target;
};
HERO_COMMAND(DenyClaim, "deny_claim", (target), ())

using HeroCommand =
    std::variant<TakeResource, TakeArtifact, TakeStar, PickSkill, Move, Give, Recruit, BuyMachine, Build,
                 Study, Trade, Deposit, Withdraw, Entrench, Return, Abandon, Leave, Attack, Siege, Use,
                 Choose, Concede, ClaimWin, DenyClaim, Challenge>;

template <class Command>
concept ActsInCity = !std::is_same_v<Command, Siege> && requires(Command command) {
  command.city;
};

// The halves of `check` that need no target, for the phone's buttons.
MaybeRefusal check_attacker(const Hero& hero);
MaybeRefusal check_user(const Hero& hero, Skill skill);
MaybeRefusal check_giver(const Hero& hero, const Give& command);

// As a phone would send it.
Json write_command(const HeroCommand& command, const HouseRules& rules);

}  // namespace heraldo::heroes
