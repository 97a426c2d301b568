#include "heroes/view/options.hpp"
#include "heroes/view/parts.hpp"
#include "heroes/view/sections.hpp"

namespace heraldo::heroes {
namespace {

// Whether something changed that bears on every part, or on who sees what.
bool changes_every_part(const State& state, const State& earlier) {
  if (state.house_rules != earlier.house_rules || state.phase != earlier.phase ||
      state.result != earlier.result || state.dealt != earlier.dealt ||
      state.effects().truce != earlier.effects().truce || state.heroes.size() < earlier.heroes.size()) {
    return true;
  }
  const auto same_seat = [](const Hero& was, const Hero& is) {
    return was.id == is.id && was.side == is.side &&
           (was.status == Status::removed) == (is.status == Status::removed);
  };
  return !std::equal(earlier.heroes.begin(), earlier.heroes.end(), state.heroes.begin(), same_seat);
}

// Finds the parts that differ between two states. With no earlier one, all do.
class ChangeFinder {
 public:
  ChangeFinder(const State& state, const State* earlier) : state_(state), earlier_(earlier) {}

  std::vector<Part> parts() && {
    std::vector<bool> hero_changed;
    for (std::size_t index = 0; index < state_.heroes.size(); ++index) {
      hero_changed.push_back(compare_hero(index));
    }
    for (const CityId city : every<CityId>()) compare_city(city, hero_changed);
    compare_fight_cards();
    compare_guardians();
    compare_game();
    compare_claims();
    return std::move(parts_);
  }

 private:
  void add(Section section, std::string key = "", const HeroId& owner = "") {
    parts_.push_back({name_of(section), std::move(key), owner});
  }

  const Hero* earlier_hero(std::size_t index) const {
    return earlier_ != nullptr && index < earlier_->heroes.size() ? &earlier_->heroes[index] : nullptr;
  }

  bool compare_hero(std::size_t index) {
    const Hero& hero = state_.heroes[index];
    const Hero* was = earlier_hero(index);
    if (was != nullptr && *was == hero) return false;
    const auto differs = [&](auto Hero::*field) { return was == nullptr || was->*field != hero.*field; };

    add(Section::heroes, hero.id);
    // These nearly always change with the hero, and finding out would cost more than writing them.
    add(Section::can, "hero", hero.id);
    if (differs(&Hero::timers)) add(Section::can, "targets", hero.id);
    if (differs(&Hero::news)) add(Section::news, "", hero.id);
    if (differs(&Hero::reports)) add(Section::reports, "", hero.id);
    if (differs(&Hero::last_verdict)) add(Section::last_battle, "", hero.id);
    if (differs(&Hero::battle) || hero.in_battle) add(Section::battle, "", hero.id);
    // The rival's account shows how long this hero has to answer.
    if (hero.in_battle && !hero.battle->guardian_name)
      add(Section::battle, "", hero.battle->rival(hero.id).hero);

    timers_changed_ = timers_changed_ || differs(&Hero::timers);
    battles_changed_ = battles_changed_ || differs(&Hero::battle) || hero.in_battle;
    if (was != nullptr) note_what_others_see(*was, hero);
    return true;
  }

  void note_what_others_see(const Hero& was, const Hero& hero) {
    const bool freedom_changed = was.is_active() != hero.is_active() || was.in_battle != hero.in_battle;
    targets_changed_ = targets_changed_ || freedom_changed;
    if (!freedom_changed && was.job == hero.job && was.entrenched == hero.entrenched) return;
    for (const Hero* then_and_now : {&was, &hero}) {
      if (then_and_now->job) garrison_changed_[then_and_now->job->city] = true;
      if (then_and_now->entrenched) garrison_changed_[*then_and_now->entrenched] = true;
    }
  }

  void compare_city(CityId city, const std::vector<bool>& hero_changed) {
    const bool changed =
        earlier_ == nullptr || garrison_changed_[city] || earlier_->cities[city] != state_.cities[city];
    if (changed) add(Section::cities, name_of(city));
    const bool bears_on_all =
        changed && (earlier_ == nullptr || facts_of(*earlier_, city) != facts_of(state_, city));
    for (std::size_t index = 0; index < state_.heroes.size(); ++index) {
      if (!bears_on_all && !hero_changed[index]) continue;
      const Hero& hero = state_.heroes[index];
      const Hero* was = earlier_hero(index);
      if (was == nullptr || city_options(*earlier_, *was, city) != city_options(state_, hero, city)) {
        add(Section::can, name_of(city), hero.id);
      }
    }
  }

  void compare_fight_cards() {
    if (!state_.rules().field_fights || state_.phase == Phase::lobby) return;
    // A skill's bonus may go by who has fewer cities.
    const bool city_changed_hands = earlier_ != nullptr && std::ranges::any_of(every<Side>(), [&](Side side) {
                                      return earlier_->cities_of(side) != state_.cities_of(side);
                                    });
    for (std::size_t index = 0; index < state_.heroes.size(); ++index) {
      const Hero& hero = state_.heroes[index];
      const Holdings* was = earlier_hero(index);
      if (was == nullptr || city_changed_hands || *was != static_cast<const Holdings&>(hero)) {
        add(Section::fight_cards, hero.id);
      }
    }
  }

  void compare_guardians() {
    if (earlier_ != nullptr && earlier_->guardians == state_.guardians) return;
    timers_changed_ = true;
    if (!state_.guardians.empty()) add(Section::guardians);
  }

  void compare_game() {
    const auto differs = [&](auto State::*field) {
      return earlier_ == nullptr || earlier_->*field != state_.*field;
    };
    if (earlier_ == nullptr) {
      for (const Section section :
           {Section::winner, Section::ending, Section::victory_pending, Section::rules, Section::skills}) {
        add(section);
      }
      add(Section::icons);
    }
    const bool recounted = earlier_ == nullptr || earlier_->prop_counts() != state_.prop_counts();
    if (recounted) add(Section::props);
    if (recounted || differs(&State::field)) {
      add(Section::mines);
      add(Section::field);
    }
    if (earlier_ == nullptr || state_.result) add(Section::pending_winner);
    if (differs(&State::time_limit)) add(Section::ends_at_ms);
    if (differs(&State::time_limit) || timers_changed_) add(Section::timers);
    if (differs(&State::proclaimed)) add(Section::proclamations);
    if (differs(&State::proclaimed) || differs(&State::planned)) add(Section::agenda);
    if (differs(&State::last_verdict)) add(Section::last_battle);
    if (earlier_ == nullptr || battles_changed_) add(Section::battles);
    if (!targets_changed_) return;
    for (const Hero& hero : state_.heroes) add(Section::can, "targets", hero.id);
  }

  void compare_claims() {
    const bool changed = earlier_ == nullptr || earlier_->claims != state_.claims;
    if (changed) add(Section::claims);
    const std::size_t first = changed ? 0 : earlier_->heroes.size();
    for (std::size_t index = first; index < state_.heroes.size(); ++index) {
      add(Section::claims, "", state_.heroes[index].id);
    }
  }

  const State& state_;
  const State* earlier_;
  std::vector<Part> parts_;
  ByWord<CityId, bool> garrison_changed_;
  bool targets_changed_ = false;
  bool timers_changed_ = false;
  bool battles_changed_ = false;
};

}  // namespace

std::vector<Part> parts_of(const State& state, const State* earlier) {
  if (earlier != nullptr && changes_every_part(state, *earlier)) earlier = nullptr;
  return ChangeFinder(state, earlier).parts();
}

}  // namespace heraldo::heroes
