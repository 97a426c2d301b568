#include "heroes/bots/seated_bot.hpp"

#include "heroes/bots/mind.hpp"
#include "heroes/json/commands_json.hpp"
#include "heroes/json/house_rules_json.hpp"
#include "heroes/json/view_reader.hpp"

namespace heraldo::heroes {
namespace {

class SeatedBot final : public Bot {
 public:
  SeatedBot(SeatId seat, std::uint64_t seed) : seat_(std::move(seat)), mind_(seed) {}

  Move think(const Json& view, GameTime now) override {
    if (view.at("phase").get<Phase>() != Phase::running) return {std::nullopt, now + 1s};
    if (!rules_) rules_ = std::make_shared<HouseRules>(load_house_rules(view.at("rules")));
    const State known = read_view(view, seat_, rules_);
    const Hero& me = known.hero(seat_);
    // Nothing wakes a seated bot, so it glances at its view often enough to answer a question.
    const GameTime next_glance = now + std::max<GameTime>(time_to_tap(*rules_), 1s);
    if (me.status == Status::removed) return {std::nullopt, next_glance};

    const Mind::Intent intent = mind_.think(Outlook(known, me), now);
    Move move{.think_again = std::min(intent.think_again, next_glance)};
    if (intent.command) move.command = write_command(*intent.command, *rules_);
    return move;
  }

 private:
  SeatId seat_;
  Mind mind_;
  std::shared_ptr<const HouseRules> rules_;  // they cannot change once the game runs
};

}  // namespace

std::unique_ptr<Bot> make_seated_bot(const SeatId& seat, std::uint64_t seed) {
  return std::make_unique<SeatedBot>(seat, seed);
}

}  // namespace heraldo::heroes
