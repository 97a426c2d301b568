#include "heroes/chronicle/deeds.hpp"

#include "heroes/events/haul.hpp"

namespace heraldo::heroes {

void Deeds::add(const Event& event, const State& state) {
  const auto count = [&]<class E>(Deed deed, const E* done) {
    if (done != nullptr) ++counts_[done->hero][deed];
  };
  count(Deed::cities, std::get_if<CityStormed>(&event));
  count(Deed::found, std::get_if<ArtifactTaken>(&event));
  count(Deed::found, std::get_if<StarTaken>(&event));
  count(Deed::tricks, std::get_if<Robbed>(&event));
  count(Deed::tricks, std::get_if<Spied>(&event));
  count(Deed::tricks, std::get_if<Shadowed>(&event));
  count(Deed::tricks, std::get_if<Frozen>(&event));
  count(Deed::tricks, std::get_if<Parleyed>(&event));

  if (const auto haul = haul_in(event, state.rules())) {
    counts_[haul->hero][Deed::gathered] += haul->resources;
    gathered_[state.hero(haul->hero).side.value()] += haul->resources;
  } else if (const auto* recruits = std::get_if<Recruited>(&event)) {
    counts_[recruits->hero][Deed::recruited] += recruits->units;
  } else if (const auto* work = std::get_if<WorkFinished>(&event)) {
    if (work->job.work == Work::build) count(Deed::built, work);
  } else if (const auto* verdict = std::get_if<BattleDecided>(&event)) {
    count(Deed::won, verdict);
    ++counts_[verdict->target][Deed::lost];
    if (state.hero(verdict->hero).battle->defender.hero == verdict->hero) count(Deed::defences, verdict);
  }
}

std::vector<HeroCard> Deeds::cards(const State& state) const {
  std::vector<HeroCard> cards;
  for (const Hero& hero : state.heroes) {
    const auto counted = counts_.find(hero.id);
    // Whoever was removed before doing anything never really played.
    if (hero.status == Status::removed && counted == counts_.end()) continue;
    HeroCard card{.hero = hero.id, .team = hero.side ? name_of(*hero.side) : ""};
    card.figures["level"] = hero.level;
    for (const Deed deed : every<Deed>()) {
      card.figures[name_of(deed)] = counted != counts_.end() ? counted->second[deed] : 0;
    }
    for (const Skill skill : hero.skills) card.traits.push_back(name_of(skill));
    cards.push_back(std::move(card));
  }
  std::ranges::stable_sort(cards, std::greater(), [](const HeroCard& card) {
    return std::tuple(card.figures.at("level"), card.figures.at("cities"), card.figures.at("gathered"));
  });
  return cards;
}

}  // namespace heraldo::heroes
