#pragma once

#include "core/bot.hpp"
#include "heroes/bots/bot_player.hpp"
#include "heroes/bots/post_log.hpp"
#include "heroes/bots/skill_log.hpp"
#include "heroes/rules/play.hpp"

namespace heraldo::heroes {

// A game that bots play in virtual time, from the deal on.
class BotGame {
 public:
  // From a lobby with nobody in it.
  BotGame(State empty_lobby, int players, std::uint64_t seed);
  BotGame(std::shared_ptr<const HouseRules> rules, int players, std::uint64_t seed)
      : BotGame(State{.house_rules = std::move(rules)}, players, seed) {}

  const State& state() const { return state_; }
  GameTime now() const { return now_; }
  // In the order of the state's heroes.
  const std::vector<BotPlayer>& players() const { return players_; }

  // Fires one timer or lets one bot think. False once the game is won or has stalled.
  bool advance();
  Playout playout() const;

 private:
  struct Counts {
    int stars = 0;
    int most_artifacts_held = 0;
    int battles = 0;
    int cities_taken = 0;
    int challenges = 0;
    int challenges_won = 0;
  };

  void let_think(std::size_t index);
  void note(const std::vector<Event>& events);
  void alert(const HeroId& id);
  void count(const Event& event);

  State state_;
  PracticeDice dice_;
  GameTime now_{};
  std::vector<BotPlayer> players_;
  std::vector<GameTime> next_thoughts_;
  std::vector<std::vector<SkillKey>> first_skills_;
  Counts counts_;
  PostLog post_log_;
  SkillLog skill_log_;
  std::vector<GameTime> mined_at_;  // one for each resource
  int steps_ = 0;
};

}  // namespace heraldo::heroes
