#include "heroes/bots/bot_player.hpp"

#include <utility>

#include "heroes/bots/fighting.hpp"
#include "heroes/events/event.hpp"

namespace heraldo::heroes {
namespace {

GameTime time_to_idle(const HouseRules& rules) {
  return GameTime(15s) / rules.bot_speed.value;
}

// Chances a minute of coming within reach of an enemy, for each one in play, up to a crowd.
constexpr double meetings_in_passing = 0.05;
constexpr double meetings_on_a_hunt = 0.15;
constexpr int crowd = 8;

double chance_of_meeting(const BotView& view, double seconds, double rate) {
  return seconds / 60 * rate * std::min(size_of(view.enemies_in_play()), crowd);
}

// The most extra purchases that its defeats can talk a bot into.
constexpr int most_lessons = 3;

int balls_stolen_since(const Hero& me, GameTime since) {
  return count_where(*me.news, [&](const auto& item) {
    const auto* theft = std::get_if<Robbed>(&item->event);
    return theft != nullptr && item->moment.time > since && theft->target == me.id &&
           theft->took == Stolen::ball;
  });
}

}  // namespace

BotPlayer::BotPlayer(std::uint64_t seed)
    : random_(seed),
      strategy_(random_.pick(every<Strategy>())),
      pace_(1.5 + random_.fraction()),
      extras_due_(habits_of(strategy_).extras) {}

BotPlayer::Intent BotPlayer::think(const BotView& view, GameTime now) {
  const Hero& me = view.me();
  const GameTime tap = time_to_tap(view.rules());
  update_memory(view, now);
  if (me.question() != nullptr) return {answer_question(view, random_), now + tap};
  if (me.in_battle) return {std::nullopt, now + tap};
  if (auto pick = pick_skill(view)) return {pick, now + tap};
  if (!me.is_active()) return out_of_play(view, now);
  if (now < busy_until_) return {std::nullopt, busy_until_};
  if (const Timer* work = me.timer(TimerKind::work)) return {std::nullopt, work->until + tap};
  if (!task_) return walk(view, next_task(view, now), now);

  if (std::exchange(meets_enemy_, false)) {
    const std::vector<HeroId> enemies = view.enemies_in_play();
    if (!enemies.empty()) return act(view, on_meeting(view, strategy_, random_.pick(enemies)), now);
  }
  const Task task = *task_;
  task_.reset();
  return act(view, do_task(view, task, now), now);
}

void BotPlayer::forget_shortages() {
  dry_mines_.clear();
  stars_gone_ = false;
  artifacts_gone_ = false;
}

void BotPlayer::update_memory(const BotView& view, GameTime now) {
  const Hero& me = view.me();
  if (!spot_) spot_ = spot_of(base(view));
  // The referee has rewound the game.
  if (now < last_thought_) busy_until_ = watch_ends_ = next_challenge_ = now;
  if (balls_ > 0) balls_ = std::max(0, balls_ - balls_stolen_since(me, last_thought_));
  last_thought_ = now;

  // If an enemy got in between, empty hands say nothing about the field.
  const auto reached_for = std::exchange(reached_for_, std::nullopt);
  if (!reached_for || !me.is_active() || me.in_battle || held_ != me) return;
  const auto* take = std::get_if<TakeResource>(&*reached_for);
  if (take != nullptr && !view.is_closed(take->mine)) dry_mines_.insert(take->mine);
  stars_gone_ = stars_gone_ || std::holds_alternative<TakeStar>(*reached_for);
  artifacts_gone_ = artifacts_gone_ || std::holds_alternative<TakeArtifact>(*reached_for);
}

BotPlayer::Intent BotPlayer::out_of_play(const BotView& view, GameTime now) {
  const Hero& me = view.me();
  if (me.status != Status::defeated && me.status != Status::fled) {
    const Timer* wait = me.timer(me.status == Status::frozen ? TimerKind::thaw : TimerKind::respawn);
    return {std::nullopt, wait != nullptr ? wait->until : now + time_to_idle(view.rules())};
  }
  balls_ = 0;
  if (!task_ || task_->kind != TaskKind::come_back || !view.owns(task_->city)) {
    return walk(view, {TaskKind::come_back, nearest_city(view, true).value_or(CityId::middle)}, now);
  }
  if (now < busy_until_) return {std::nullopt, busy_until_};
  const CityId city = task_->city;
  task_.reset();
  // Each defeat teaches it to come better prepared.
  ++defeats_;
  extras_due_ = std::max(extras_due_, std::min(defeats_, most_lessons));
  return act(view, Return{city}, now);
}

BotPlayer::Intent BotPlayer::walk(const BotView& view, const Task& task, GameTime now) {
  Spot goal = spot_of(task.city);
  if (task.kind == TaskKind::fetch) goal = spot_of_mine(task.mine, view.mines());
  if (task.kind == TaskKind::challenge) goal = guardians_lair;
  if (task.kind == TaskKind::search || task.kind == TaskKind::hunt) goal = any_spot(random_);
  const double seconds = metres_between(spot_.value(), goal) / pace_;
  const GameTime on_foot = GameTime(std::llround(seconds * 1000)) / view.rules().bot_speed.value;
  const double rate = task.kind == TaskKind::hunt ? meetings_on_a_hunt : meetings_in_passing;

  task_ = task;
  spot_ = goal;
  meets_enemy_ =
      seconds > 0 && view.me().is_active() && random_.chance(chance_of_meeting(view, seconds, rate));
  busy_until_ = now + time_to_tap(view.rules()) + on_foot;
  // A guard who walks off says so, rather than defend the city from afar.
  const bool leaves = view.me().entrenched && seconds > 0;
  return {leaves ? std::optional<HeroCommand>(Leave{}) : std::nullopt, busy_until_};
}

BotPlayer::Intent BotPlayer::act(const BotView& view, std::optional<HeroCommand> command, GameTime now) {
  busy_until_ = now + (command || task_ ? time_to_tap(view.rules()) : time_to_idle(view.rules()));
  return {std::move(command), busy_until_};
}

// At random, so that how a skill fares says nothing about who chose it.
std::optional<HeroCommand> BotPlayer::pick_skill(const BotView& view) {
  if (view.me().picks_owed(view.rules()) == 0) return std::nullopt;
  std::vector<SkillKey> open;
  for (const SkillRow& row : view.rules().skills()) {
    if (view.can(PickSkill{SkillKey(row)})) open.emplace_back(row);
  }
  if (open.empty()) return std::nullopt;
  return PickSkill{random_.pick(open)};
}

}  // namespace heraldo::heroes
