#include "heroes/rules/decide.hpp"

#include "heroes/rules/commands.hpp"
#include "heroes/rules/steps.hpp"
#include "heroes/rules/targets.hpp"

namespace heraldo::heroes {
namespace {

template <class... Kinds>
bool is(const HeroCommand& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

std::optional<CityId> city_acted_in(const HeroCommand& command) {
  const auto city_of = []<class Command>(const Command& typed) -> std::optional<CityId> {
    if constexpr (ActsInCity<Command>) return typed.city;
    return std::nullopt;
  };
  return std::visit(city_of, command);
}

std::optional<CityId> city_named(const HeroCommand& command) {
  const auto* siege = std::get_if<Siege>(&command);
  return siege != nullptr ? siege->city : city_acted_in(command);
}

const HeroId* enemy_named(const HeroCommand& command) {
  if (const auto* attack = std::get_if<Attack>(&command)) return &attack->target;
  const auto* use = std::get_if<Use>(&command);
  return use != nullptr ? &use->target : nullptr;
}

bool may_act_at_work(const Job& job, const HeroCommand& command) {
  if (is<Entrench>(command)) return city_acted_in(command) == job.city;
  return is<Abandon, PickSkill, Move, Give, Leave>(command);
}

// Under `presence`. It also tells a `take` which star or artifact the hero has found.
bool proves_presence(const Hero& hero, HeroCommand& command, const Proof& proof) {
  const auto at_any = [&](PropKind kind, std::optional<int>& number) {
    if (proof.prop && proof.prop->kind == kind) number = proof.prop->number;
    return number.has_value();
  };
  if (auto* take = std::get_if<TakeStar>(&command)) return at_any(PropKind::star, take->number);
  if (auto* take = std::get_if<TakeArtifact>(&command)) return at_any(PropKind::artifact, take->number);
  if (auto* take = std::get_if<TakeResource>(&command)) return proof.prop == Prop{PropKind::mine, take->mine};
  const auto city = city_named(command);
  return !city || hero.whereabouts() == city || proof.prop == Prop::of(*city);
}

// Under `badge_codes`. Shadows need sight, not touch.
bool proves_touch(const HeroCommand& command, const Proof& proof) {
  const auto* use = std::get_if<Use>(&command);
  if (use != nullptr && use->skill == "shadows"_skill) return true;
  const HeroId* enemy = enemy_named(command);
  return enemy == nullptr || *enemy == proof.badge;
}

// A time of 0 is one that the sender does not know.
void date_report(HeroCommand& command, std::optional<GameTime> said_done, GameTime now) {
  const GameTime done = said_done == GameTime(0) ? now : std::min(said_done.value_or(now), now);
  if (auto* concede = std::get_if<Concede>(&command)) concede->done = done;
  if (auto* claim = std::get_if<ClaimWin>(&command)) claim->done = done;
}

// What any accepted command ends, by showing where the hero is and what it is about.
void set_out(Play& play, const Hero& hero, const HeroCommand& command) {
  const bool hostile = is<Attack, Siege, Use, Challenge>(command);
  const bool in_the_field = is<TakeResource, TakeArtifact, TakeStar, Attack, Use, Challenge>(command);
  const auto city = city_named(command);
  if (in_the_field || (city && city != hero.entrenched)) leave_trench(play, hero);
  if (hero.visit && (in_the_field || (city && city != hero.visit))) play.emit(VisitEnded{hero.id});
  if (hostile && hero.timer(TimerKind::grace) != nullptr) play.emit(GraceEnded{hero.id});
  if (hero.pacified && city_acted_in(command)) play.emit(PeaceEnded{hero.id});
}

}  // namespace

MaybeRefusal may_act(const State& state, const Hero& hero, const HeroCommand& command) {
  const bool picks = is<PickSkill>(command) && hero.status != Status::removed;
  const auto unless = [](bool allowed, RefusalCode code) { return allowed ? MaybeRefusal() : refuse(code); };
  if (state.phase == Phase::ended) return refuse(RefusalCode::ended);
  if (state.phase == Phase::lobby) return unless(picks && hero.side, RefusalCode::not_started);
  if (state.phase == Phase::paused) return unless(picks && !hero.in_battle, RefusalCode::paused);
  if (hero.in_battle) return unless(is<Choose>(command), RefusalCode::in_battle);
  // A denial is no act of play, and a claim's time runs while its target works or waits.
  if (is<DenyClaim>(command) && hero.status != Status::removed) return accepted;
  if (!hero.is_active()) {
    const bool on_the_way_home = hero.status == Status::defeated || hero.status == Status::fled;
    return unless(picks || (on_the_way_home && is<Return>(command)), RefusalCode::out_of_play);
  }
  return unless(!hero.job || may_act_at_work(*hero.job, command), RefusalCode::busy);
}

MaybeRefusal check_visible(const State& state, const Hero& hero, const HeroCommand& command) {
  if (auto refusal = may_act(state, hero, command)) return refusal;
  const auto city = city_acted_in(command);
  if (city && state.cities[*city].owner != hero.side) return refuse(RefusalCode::not_your_city);
  return std::visit([&](const auto& typed) { return check(state, hero, typed); }, command);
}

MaybeRefusal decide(Play& play, const Hero& hero, HeroCommand command, const Proof& proof) {
  const State& state = play.state();
  if (auto refusal = may_act(state, hero, command)) return refusal;
  date_report(command, proof.done, play.now());
  // Whether the target can be one at all comes before the command's own refusals.
  if (const HeroId* enemy = enemy_named(command)) {
    if (auto refusal = check_enemy_secrets(state, hero, *enemy)) return refusal;
  }
  if (const auto* challenge = std::get_if<Challenge>(&command)) {
    const Guardian* guardian = state.find_guardian(challenge->guardian);
    if (guardian != nullptr && guardian->in_battle) return refuse(RefusalCode::target_in_battle);
  }
  if (auto refusal = check_visible(state, hero, command)) return refusal;
  if (play.rules().presence && !proves_presence(hero, command, proof) && !proof.referees_word) {
    return refuse(RefusalCode::needs_code);
  }
  if (play.rules().badge_codes && !proves_touch(command, proof) && !proof.referees_word) {
    return refuse(RefusalCode::needs_code);
  }
  const auto secrets = [&](const auto& typed) -> MaybeRefusal {
    if constexpr (requires { check_secret(state, hero, typed); }) return check_secret(state, hero, typed);
    return accepted;
  };
  if (auto refusal = std::visit(secrets, command)) return refusal;

  set_out(play, hero, command);
  std::visit([&](const auto& typed) { perform(play, hero, typed); }, command);
  const auto city = city_named(command);
  const bool stays = hero.status != Status::defeated && state.phase == Phase::running;
  if (city && stays && proof.prop == Prop::of(*city)) begin_visit(play, hero, *city);
  return accepted;
}

Json write_command(const HeroCommand& command, const HouseRules& rules) {
  Json json = command;
  if (rules.loose_resources) return json;
  json.erase("pay");
  json.erase("count");
  return json;
}

}  // namespace heraldo::heroes
