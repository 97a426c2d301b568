#include "heroes/bots/bot_game.hpp"

#include "heroes/events/mined.hpp"
#include "heroes/rules/decide.hpp"

namespace heraldo::heroes {
namespace {

// Nobody stays in a park for longer.
constexpr GameTime stalled_after = 6h;
// Bounds the work of one game, whatever its rules.
constexpr int most_bot_steps = 2'000'000;

// How many balls the mines need, if spent ones are carried back this often.
int most_in_ten_minutes(const std::vector<GameTime>& times) {
  std::ptrdiff_t most = 0;
  for (auto first = times.begin(); first != times.end(); ++first) {
    most = std::max(most, std::lower_bound(first, times.end(), *first + 10min) - first);
  }
  return static_cast<int>(most);
}

}  // namespace

BotGame::BotGame(State empty_lobby, int players, std::uint64_t seed)
    : state_(std::move(empty_lobby)), dice_(seed) {
  Random seeds(~seed);
  Play lobby(state_, {}, dice_);
  for (int number = 1; number <= players; ++number) {
    join(lobby, std::to_string(number), {});
    players_.emplace_back(seeds.below(UINT64_MAX));
    next_thoughts_.emplace_back(seeds.between(0, 1000));
  }
  decide(lobby, Deal{});
  decide(lobby, Start{});
  for (const Hero& hero : state_.heroes) first_skills_.push_back(hero.skills);
  skill_log_ = SkillLog(state_);
}

bool BotGame::advance() {
  if (state_.result || (now_ >= stalled_after && !state_.time_limit)) return false;
  if (++steps_ > most_bot_steps) return false;
  const auto next_thought = std::ranges::min_element(next_thoughts_);
  const Timer* timer = state_.next_timer();
  if (timer != nullptr && timer->until <= *next_thought) {
    now_ = timer->until;
    Play play(state_, {now_}, dice_);
    fire_timer(play, Timer(*timer));
    note(play.events());
  } else {
    now_ = *next_thought;
    let_think(static_cast<std::size_t>(next_thought - next_thoughts_.begin()));
  }
  return true;
}

void BotGame::let_think(std::size_t index) {
  const Hero& hero = state_.heroes[index];
  BotPlayer::Intent intent = players_[index].think(BotView(state_, hero), now_);
  next_thoughts_[index] = intent.think_again;
  if (!intent.command) return;
  // The time that a battle takes a marshal includes its questions.
  // A guardian has a marshal to itself.
  const bool needs_marshal = state_.rules().no_phones && !std::holds_alternative<Choose>(*intent.command) &&
                             !std::holds_alternative<Challenge>(*intent.command);
  const std::optional<Prop> place = place_of_act(hero, *intent.command);
  const int battles_before = counts_.battles;
  Play play(state_, {now_}, dice_);
  // A bot has walked to where it acts, so it could have read the code there.
  decide(play, hero, std::move(*intent.command), {.referees_word = true});
  note(play.events());
  if (needs_marshal) post_log_.note(state_.rules(), place, counts_.battles > battles_before, now_);
}

void BotGame::note(const std::vector<Event>& events) {
  for (const Event& event : events) {
    count(event);
    if (const auto* asked = std::get_if<QuestionAsked>(&event)) alert(asked->hero);
    if (const auto* began = std::get_if<BattleBegan>(&event)) alert(began->target);
  }
  const int held = state_.field.counts.artifacts - size_of(state_.field.artifacts.in_field);
  counts_.most_artifacts_held = std::max(counts_.most_artifacts_held, held);
}

// Whoever is attacked or asked something looks at the phone.
void BotGame::alert(const HeroId& id) {
  const Hero& hero = state_.hero(id);
  if (hero.is_guardian) return;
  const auto index = static_cast<std::size_t>(&hero - state_.heroes.data());
  next_thoughts_[index] = std::min(next_thoughts_[index], now_ + time_to_tap(state_.rules()));
}

void BotGame::count(const Event& event) {
  if (const auto* began = std::get_if<BattleBegan>(&event)) {
    int& fights = state_.hero(began->target).is_guardian ? counts_.challenges : counts_.battles;
    ++fights;
  }
  if (std::holds_alternative<GuardianFell>(event)) ++counts_.challenges_won;
  if (std::holds_alternative<StarTaken>(event)) ++counts_.stars;
  if (std::holds_alternative<CityFell>(event)) ++counts_.cities_taken;
  if (const auto mined = mined_in(event, state_.rules())) {
    mined_at_.insert(mined_at_.end(), static_cast<std::size_t>(mined->resources), now_);
  }
  const auto* verdict = std::get_if<BattleDecided>(&event);
  if (verdict != nullptr && verdict->how == Decision::roll) skill_log_.note(state_, *state_.last_verdict);
}

Playout BotGame::playout() const {
  Playout playout{.length = now_, .posts = post_log_.posts(), .own_skills = skill_log_.records()};
  const std::optional<Result>& result = state_.result;
  if (result) playout.winner = name_of(result->winner);
  playout.tallies = {{"resources_used", size_of(mined_at_)},
                     {"stars_used", counts_.stars},
                     {"artifacts_used", counts_.most_artifacts_held},
                     {"battles", counts_.battles},
                     {"cities_taken", counts_.cities_taken},
                     {"ended_by_time", result && result->ending == Ending::time ? 1 : 0}};
  if (state_.rules().loose_resources)
    playout.tallies["resources_in_10_minutes"] = most_in_ten_minutes(mined_at_);
  if (!state_.guardians.empty()) {
    playout.tallies["challenges"] = counts_.challenges;
    playout.tallies["challenges_won"] = counts_.challenges_won;
  }
  if (!result) return playout;
  for (std::size_t index = 0; index < players_.size(); ++index) {
    const bool won = result->winner == winner_for(state_.heroes[index].side.value());
    playout.traits.emplace_back("strategy:" + name_of(players_[index].strategy()), won);
    // Later skills go to those who are winning already.
    for (const SkillKey& skill : first_skills_[index]) {
      playout.traits.emplace_back("skill:" + skill, won);
    }
  }
  return playout;
}

}  // namespace heraldo::heroes
