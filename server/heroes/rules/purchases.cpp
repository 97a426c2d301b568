#include "heroes/rules/commands.hpp"

namespace heraldo::heroes {
namespace {

// The first resource there is: the hero's traded, the hero's raw, the store's traded, the store's raw.
template <class Purchase>
std::optional<Paid> find_payment(const State& state, const Hero& hero, const Purchase& command) {
  constexpr bool takes_traded = !std::is_same_v<Purchase, Trade>;
  const auto from = [&](PaidFrom source, const Resources& resources) -> std::optional<Paid> {
    if (takes_traded && resources.traded > 0)
      return Paid{hero.id, command.city, source, ResourceKind::traded};
    if (resources.raw > 0) return Paid{hero.id, command.city, source, ResourceKind::raw};
    return std::nullopt;
  };
  const bool loose = state.rules().loose_resources;
  if (!loose || command.pay == Pay::hand) {
    if (auto paid = from(PaidFrom::hero, hero.resources)) return paid;
    if (loose) return Paid{hero.id, command.city, PaidFrom::word, ResourceKind::raw};
  }
  return from(PaidFrom::store, state.cities[command.city].store);
}

MaybeRefusal check_payment(const State& state, const Hero& hero, const auto& command) {
  return find_payment(state, hero, command) ? MaybeRefusal() : refuse(RefusalCode::no_resource);
}

void pay(Play& play, const Hero& hero, const auto& command) {
  play.emit(find_payment(play.state(), hero, command).value());
}

void begin_work(Play& play, const Hero& hero, const Job& job, GameTime usual) {
  play.emit(WorkBegan{hero.id, job, play.now() + play.state().effects().length_of_work(usual)});
}

}  // namespace

MaybeRefusal check(const State& state, const Hero& hero, const Recruit& command) {
  const int dwelling = state.cities[command.city].buildings[Building::dwelling];
  if (dwelling < command.tier) return refuse(Need{Building::dwelling, command.tier});
  if (!hero.has_room_for_regiment(state.rules(), command.to, command.tier)) {
    return refuse(RefusalCode::full, Thing::regiment);
  }
  return check_payment(state, hero, command);
}

void perform(Play& play, const Hero& hero, const Recruit& command) {
  pay(play, hero, command);
  const DiceRules& dice = play.rules().dice;
  std::vector<int> faces;
  int units = dice.recruits_flat[command.tier];
  for (int ordinal = 0; ordinal < dice.recruits[command.tier]; ++ordinal) {
    units += faces.emplace_back(play.roll({"recruit", ordinal, dice.recruit_sides}));
  }
  if (play.state().cities[command.city].buildings[Building::horde] >= command.tier) {
    units *= play.rules().yields.horde;
  }
  units = play.state().effects().recruits(units);
  play.emit(Recruited{hero.id, command.city, command.tier, command.to, faces, units});
}

MaybeRefusal check(const State& state, const Hero& hero, const BuyMachine& command) {
  if (!state.cities[command.city].has(Building::smithy)) return refuse(Need{Building::smithy, 1});
  if (hero.machines >= state.rules().limits.machines) return refuse(RefusalCode::full, Thing::machine);
  return check_payment(state, hero, command);
}

void perform(Play& play, const Hero& hero, const BuyMachine& command) {
  pay(play, hero, command);
  play.emit(MachineBought{hero.id, command.city});
}

MaybeRefusal check(const State& state, const Hero& hero, const Build& command) {
  const City& city = state.cities[command.city];
  if (city.buildings[command.building] >= state.rules().buildings[command.building]) {
    return refuse(RefusalCode::max_level);
  }
  if (const auto need = city.need_for_next(command.building)) return refuse(*need);
  const auto builds_it = [&](const Hero& other) {
    return other.works_in(command.city) && other.job->building == command.building;
  };
  if (std::ranges::any_of(state.heroes, builds_it)) return refuse(RefusalCode::under_construction);
  return check_payment(state, hero, command);
}

void perform(Play& play, const Hero& hero, const Build& command) {
  pay(play, hero, command);
  const int level = play.state().cities[command.city].buildings[command.building] + 1;
  const Job job{command.city, Work::build, command.building, level};
  begin_work(play, hero, job, play.rules().seconds.build);
}

MaybeRefusal check(const State& state, const Hero& hero, const Study& command) {
  const int guild = state.cities[command.city].buildings[Building::guild];
  if (guild == 0) return refuse(Need{Building::guild, 1});
  if (guild <= hero.magic) return refuse(RefusalCode::no_gain);
  return check_payment(state, hero, command);
}

void perform(Play& play, const Hero& hero, const Study& command) {
  pay(play, hero, command);
  const int guild_on_entry = play.state().cities[command.city].buildings[Building::guild];
  const Job job{command.city, Work::study, std::nullopt, guild_on_entry};
  begin_work(play, hero, job, play.rules().seconds.study);
}

MaybeRefusal check(const State& state, const Hero& hero, const Trade& command) {
  if (!state.cities[command.city].has(Building::market)) return refuse(Need{Building::market, 1});
  return check_payment(state, hero, command);
}

void perform(Play& play, const Hero& hero, const Trade& command) {
  pay(play, hero, command);
  const Job job{command.city, Work::trade, std::nullopt, play.rules().yields.market};
  begin_work(play, hero, job, play.rules().seconds.trade);
}

}  // namespace heraldo::heroes
