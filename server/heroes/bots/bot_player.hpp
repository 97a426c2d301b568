#pragma once

#include <set>

#include "heroes/bots/bot_view.hpp"
#include "heroes/bots/park.hpp"
#include "heroes/bots/strategy.hpp"

namespace heraldo::heroes {

// To take the phone out, read it and tap.
inline GameTime time_to_tap(const HouseRules& rules) {
  return GameTime(4s) / rules.bot_speed.value;
}

// One bot in a running game. It picks a task, walks there, does it, and picks the next. It is never told
// of a refusal: like a player, it sees that nothing came of what it tried.
class BotPlayer {
 public:
  struct Intent {
    std::optional<HeroCommand> command;
    GameTime think_again{};
  };

  explicit BotPlayer(std::uint64_t seed);

  Strategy strategy() const { return strategy_; }
  // Asking before `think_again` does no harm, and is how it learns of a question.
  Intent think(const BotView& view, GameTime now);
  // It will try again the mines, stars and artifacts that it found to have run out.
  void forget_shortages();

 private:
  enum class TaskKind { fetch, spend, search, hunt, besiege, guard, come_back, challenge };

  struct Task {
    TaskKind kind{};
    CityId city{};
    int mine = 0;
  };

  // bot_player.cpp
  void update_memory(const BotView& view, GameTime now);
  Intent out_of_play(const BotView& view, GameTime now);
  Intent walk(const BotView& view, const Task& task, GameTime now);
  Intent act(const BotView& view, std::optional<HeroCommand> command, GameTime now);
  std::optional<HeroCommand> pick_skill(const BotView& view);

  // next_task.cpp
  Task next_task(const BotView& view, GameTime now);
  bool is_ready_to_march(const BotView& view) const;
  bool misses_star(const Hero& me) const { return !me.star && !stars_gone_; }
  bool misses_artifacts(const BotView& view) const;
  bool should_guard(const BotView& view, CityId city, GameTime now) const;
  CityId base(const BotView& view) const;
  std::optional<CityId> nearest_city(const BotView& view, bool own) const;
  std::optional<int> nearest_mine(const BotView& view) const;
  int carried(const BotView& view) const { return view.me().resources.total() + balls_; }

  // do_task.cpp
  std::optional<HeroCommand> do_task(const BotView& view, const Task& task, GameTime now);
  std::optional<HeroCommand> fetch(const BotView& view, int mine);
  std::optional<HeroCommand> spend(const BotView& view, CityId city);
  bool should_supply_guard(const BotView& view, CityId city);
  std::optional<HeroCommand> buy(const BotView& view, CityId city);
  Deposit deposit(CityId city);
  // Remembers the try, so that its next thought can tell whether anything was there.
  HeroCommand reach_for(const Hero& me, const HeroCommand& take);
  std::optional<HeroCommand> search(const BotView& view);
  std::optional<HeroCommand> stand_guard(const BotView& view, CityId city, GameTime now);

  Random random_;
  Strategy strategy_;
  double pace_;  // metres a second

  std::optional<Spot> spot_;  // where it is, or will be when it arrives
  std::optional<Task> task_;
  bool meets_enemy_ = false;  // on this walk
  GameTime busy_until_{};
  GameTime last_thought_{};
  GameTime watch_ends_{};
  GameTime next_challenge_{};

  int balls_ = 0;  // under `loose_resources`, what it has in its hands
  int extras_due_;
  int defeats_ = 0;

  // The last thing that it reached for, and what it held before.
  std::optional<HeroCommand> reached_for_;
  Holdings held_;
  std::set<int> dry_mines_;
  bool stars_gone_ = false;
  bool artifacts_gone_ = false;
};

}  // namespace heraldo::heroes
