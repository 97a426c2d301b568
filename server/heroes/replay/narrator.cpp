#include "heroes/replay/narrator.hpp"

#include "heroes/heroes_game.hpp"
#include "heroes/replay/battle_history.hpp"
#include "heroes/replay/hero_stats.hpp"
#include "heroes/replay/story_events.hpp"
#include "heroes/rules/bonuses.hpp"

namespace heraldo::heroes {
namespace {

constexpr std::size_t most_captures_told = 6;

const State& state_of(const Game& game) {
  return dynamic_cast<const HeroesGame&>(game).state();
}

// The bonus with which the hero would attack one who has nothing.
int strength_of(const State& state, Hero hero) {
  Hero dummy;
  dummy.battle = hero.battle = std::make_shared<const Battle>(Battle{.attacker = {hero.id}});
  return sum_of(count_bonuses(state, hero, dummy));
}

// The hero through whom a step of a battle is found.
const HeroId* fighter_in(const Event& event) {
  if (const auto* began = std::get_if<BattleBegan>(&event)) return &began->hero;
  if (const auto* closed = std::get_if<QuestionClosed>(&event)) return &closed->hero;
  if (const auto* decided = std::get_if<BattleDecided>(&event)) return &decided->hero;
  if (const auto* called_off = std::get_if<BattleCalledOff>(&event)) return &called_off->hero;
  if (const auto* ended = std::get_if<BattleEnded>(&event)) return &ended->hero;
  return nullptr;
}

class HeroesNarrator final : public Narrator {
 public:
  std::vector<std::string> sides() const override { return {name_of(Side::good), name_of(Side::evil)}; }

  // The timers are in their heroes, where a side sees them too.
  bool shows_section(const std::string& section) const override {
    static constexpr auto shown =
        word_list("winner", "ending", "ends_at_ms", "rules", "heroes", "cities", "mines", "field", "props",
                  "reports", "proclamations", "guardians");
    return contains(shown, section);
  }

  bool is_in_story(const Json& event) const override { return belongs_in_story(event); }
  StoryTags tags_for(const Json& events) const override { return tags_for_events(events); }

  bool is_known_to(const std::string& side, const Json& event, const Game& game) const override {
    return is_known_to_side(state_of(game), from_word<Side>(side).value(), event);
  }

  std::vector<TypedDie> typed_dice(const Json& events) const override {
    std::vector<TypedDie> dice;
    for (const Json& event : events) {
      if (event.at("type") != tag_of<DieRolled>) continue;
      const auto roll = std::get<DieRolled>(load_event(event));
      if (roll.typed) dice.push_back({roll.hero, roll.face});
    }
    return dice;
  }

  std::optional<ReportedFight> reported_fight(const Json& events) const override {
    for (const Json& event : events) {
      if (event.at("type") != tag_of<FightConceded>) continue;
      const auto conceded = std::get<FightConceded>(load_event(event));
      return ReportedFight{.winner = conceded.target, .loser = conceded.hero};
    }
    return std::nullopt;
  }

  void follow(const Json& events, const Moment& moment, const Game& game, StoryTags& tags) override {
    const State& state = state_of(game);
    for (const Json& json : events) {
      const Event event = load_event(json);
      stats_.add(event, state);
      if (const HeroId* fighter = fighter_in(event)) {
        const Hero& hero = state.hero(*fighter);
        tags.battle = battles_.update(state, hero);
        if (hero.battle->city && tags.topic == "battle") tags.topic = "siege";
      }
      if (const auto* stormed = std::get_if<CityStormed>(&event)) {
        captures_.push_back(
            {"capture", moment.time, game.side_of(stormed->hero), stormed->hero, name_of(stormed->city)});
      }
    }
  }

  std::vector<ChartValue> measure(const Game& game, GameTime time) override {
    const State& state = state_of(game);
    ByWord<Side, int> strength;
    ByWord<Side, int> levels;
    for (const Hero& hero : state.heroes) {
      if (!hero.side || hero.status == Status::removed) continue;
      strength[*hero.side] += strength_of(state, hero);
      levels[*hero.side] += hero.level;
    }
    note_lead(strength[Side::good] - strength[Side::evil], time);
    std::vector<ChartValue> values;
    for (const Side side : every<Side>()) {
      values.push_back({"strength", name_of(side), strength[side]});
      values.push_back({"levels", name_of(side), levels[side]});
      values.push_back({"gathered", name_of(side), stats_.gathered_by(side)});
      values.push_back({"cities", name_of(side), state.cities_of(side)});
    }
    return values;
  }

  GameSummary summarise(const Game& game) const override {
    const State& state = state_of(game);
    GameSummary game_summary{.cards = stats_.cards(state),
                             .award_figures = {words_of<Stat>.begin(), words_of<Stat>.end()},
                             .turning_points = turning_points(),
                             .battles = battles_.json(state),
                             .upset = battles_.greatest_upset()};
    if (state.phase == Phase::ended) {
      game_summary.winner = name_of(state.result.value().winner);
      game_summary.ending = name_of(state.result.value().ending);
    }
    return game_summary;
  }

 private:
  void note_lead(int good_ahead, GameTime time) {
    if (good_ahead == 0) return lead_.reset();
    const std::string side = name_of(good_ahead > 0 ? Side::good : Side::evil);
    if (!lead_ || lead_->team != side) lead_ = {"lead", time, side};
  }

  static TurningPoint victory(const char* kind, const PastBattle& fought) {
    const HeroId& winner = fought.account->winner.value();
    return {kind, fought.account->at, name_of(fought.side_of(winner)), winner,
            fought.account->rival(winner).hero};
  }

  std::vector<TurningPoint> turning_points() const {
    std::vector<TurningPoint> points;
    const auto& battles = battles_.battles();
    const auto* first = find_where(
        battles, [](const auto& fought) { return fought.account->winner && !fought.account->guardian_name; });
    if (first != nullptr) points.push_back(victory("first_blood", *first));
    if (const auto upset = battles_.greatest_upset()) points.push_back(victory("upset", battles.at(*upset)));
    if (lead_ && lead_->time_ms > GameTime()) points.push_back(*lead_);
    // Of a city that changed hands all afternoon, the first and the last times are enough.
    for (std::size_t index = 0; index < captures_.size(); ++index) {
      if (index == 0 || captures_.size() - index < most_captures_told) points.push_back(captures_[index]);
    }
    std::ranges::stable_sort(points, {}, &TurningPoint::time_ms);
    return points;
  }

  BattleHistory battles_;
  HeroStats stats_;
  std::vector<TurningPoint> captures_;
  std::optional<TurningPoint> lead_;  // since when the stronger side has been so
};

}  // namespace

std::unique_ptr<Narrator> make_narrator() {
  return std::make_unique<HeroesNarrator>();
}

}  // namespace heraldo::heroes
