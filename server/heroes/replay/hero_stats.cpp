#include "heroes/replay/hero_stats.hpp"

#include "heroes/events/mined.hpp"

namespace heraldo::heroes {

void HeroStats::add(const Event& event, const State& state) {
  const auto count = [&]<class E>(Stat stat, const E* done) {
    if (done != nullptr) ++counts_[done->hero][stat];
  };
  count(Stat::cities, std::get_if<CityStormed>(&event));
  count(Stat::found, std::get_if<ArtifactTaken>(&event));
  count(Stat::found, std::get_if<StarTaken>(&event));
  count(Stat::tricks, std::get_if<Robbed>(&event));
  count(Stat::tricks, std::get_if<Spied>(&event));
  count(Stat::tricks, std::get_if<Shadowed>(&event));
  count(Stat::tricks, std::get_if<Frozen>(&event));
  count(Stat::tricks, std::get_if<Parleyed>(&event));

  if (const auto mined = mined_in(event, state.rules())) {
    counts_[mined->hero][Stat::gathered] += mined->resources;
    gathered_[state.hero(mined->hero).side.value()] += mined->resources;
  } else if (const auto* recruits = std::get_if<Recruited>(&event)) {
    counts_[recruits->hero][Stat::recruited] += recruits->units;
  } else if (const auto* work = std::get_if<WorkFinished>(&event)) {
    if (work->job.work == Work::build) count(Stat::built, work);
  } else if (const auto* verdict = std::get_if<BattleDecided>(&event)) {
    count(Stat::won, verdict);
    ++counts_[verdict->target][Stat::lost];
    if (state.hero(verdict->hero).battle->defender.hero == verdict->hero) count(Stat::defences, verdict);
  }
}

std::vector<HeroCard> HeroStats::cards(const State& state) const {
  std::vector<HeroCard> cards;
  for (const Hero& hero : state.heroes) {
    const auto counted = counts_.find(hero.id);
    // Whoever was removed before doing anything never really played.
    if (hero.status == Status::removed && counted == counts_.end()) continue;
    HeroCard card{.hero = hero.id};
    if (hero.side) card.team = name_of(*hero.side);
    card.figures["level"] = hero.level;
    for (const Stat stat : every<Stat>()) {
      card.figures[name_of(stat)] = counted != counts_.end() ? counted->second[stat] : 0;
    }
    card.traits.assign(hero.skills.begin(), hero.skills.end());
    cards.push_back(std::move(card));
  }
  std::ranges::stable_sort(cards, std::greater(), [](const HeroCard& card) {
    return std::tuple(card.figures.at("level"), card.figures.at("cities"), card.figures.at("gathered"));
  });
  return cards;
}

}  // namespace heraldo::heroes
