#include "heroes/apply/apply.hpp"

#include "heroes/apply/state_editor.hpp"

namespace heraldo::heroes {
namespace {

constexpr std::size_t most_news = 20;

template <class E, class... Kinds>
constexpr bool is_one_of = (std::is_same_v<E, Kinds> || ...);

// Told to the event's `hero` and `target`, so it must hold nothing that either may not know.
template <class E>
constexpr bool is_news =
    is_one_of<E, ArtifactTaken, StarTaken, LevelGained, SkillLearnt, ResourceGiven, ArtifactGiven,
              RegimentGiven, Recruited, MachineBought, WorkFinished, WorkLost, TrenchLeft, BackInPlay, Robbed,
              Spied, Shadowed, Frozen, Parleyed, TruceEnded, CooldownEnded, CityStormed, BattleBegan,
              BattleDecided, Looted, DeadRaised, BattleCalledOff, SideChanged, FightConceded, ClaimDenied,
              ClaimUnanswered, ClaimDropped, PrizeTaken>;

void tell(Hero& hero, const Event& event, const Moment& moment) {
  News news = *hero.news;
  const int number = news.empty() ? 1 : news.back()->number + 1;
  push_bounded(news, std::make_shared<const NewsItem>(NewsItem{number, moment, event}), most_news);
  hero.news = std::make_shared<const News>(std::move(news));
}

}  // namespace

void apply_event(State& state, const Event& event, const Moment& moment) {
  const auto apply_and_tell = [&]<class E>(const E& typed) {
    StateEditor game(state, moment);
    apply(game, typed);
    if constexpr (is_news<E>) {
      tell(state.hero(typed.hero), event, moment);
      if constexpr (requires { typed.target; }) tell(state.hero(typed.target), event, moment);
    } else if constexpr (std::is_same_v<E, CityFell>) {
      for (Hero& hero : state.heroes) tell(hero, event, moment);
    }
  };
  std::visit(apply_and_tell, event);
}

Timer StateEditor::new_timer(TimerKind kind, const HeroId& hero, GameTime until) {
  return {.kind = kind,
          .hero = hero,
          .since = moment.time,
          .until = until,
          .ref = moment.ref,
          .order = ++state.timers_set};
}

void StateEditor::set_timer(Hero& hero, TimerKind kind, GameTime until) {
  clear_timer(hero, kind);
  hero.timers.push_back(new_timer(kind, hero.id, until));
}

void clear_timer(Hero& hero, TimerKind kind) {
  std::erase_if(hero.timers, [&](const Timer& timer) { return timer.kind == kind; });
}

}  // namespace heraldo::heroes
