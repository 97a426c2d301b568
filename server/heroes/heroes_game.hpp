#pragma once

#include "core/game.hpp"
#include "heroes/model/state.hpp"

namespace heraldo::heroes {

// The rules of Heroes behind the host's interface: JSON outside, typed commands and events inside.
class HeroesGame final : public Game {
 public:
  explicit HeroesGame(State state = {}) : state_(std::move(state)) {}

  const State& state() const { return state_; }

  std::unique_ptr<Game> clone() const override { return std::make_unique<HeroesGame>(state_); }
  Phase phase() const override { return state_.phase; }

  Outcome<Json> decide(const GameCommand& sent, const Moment& moment, Dice& dice) override;
  std::optional<Moment> next_deadline() const override;
  Json fire(Dice& dice) override;
  std::vector<OpenQuestion> open_questions() const override;
  Json prolong(const OpenQuestion& question, GameTime from, Dice& dice) override;
  void fold(const Json& events, const Moment& moment) override;
  std::vector<SeatId> seats_in(const Json& event) const override;
  Ref act_answered_by(const GameCommand& command) const override;
  void check_invariants() const override { heroes::check_invariants(state_); }

  std::vector<Part> parts(const Game* earlier) const override;
  std::vector<Part> marshals_parts(const std::vector<Part>& parts) const override;
  Sight sight(const Part& part, const Viewer& viewer) const override;
  void write(JsonWriter& out, const Part& part, Sight sight) const override;

  std::string side_of(const SeatId& seat) const override;
  bool is_dealt() const override { return state_.dealt; }
  bool has_left(const SeatId& seat) const override;
  std::vector<std::string> props() const override;
  bool asks_for_codes() const override { return state_.rules().presence || asks_for_badges(); }
  bool asks_for_badges() const override { return state_.rules().badge_codes; }
  Json house_rules() const override;

 private:
  State state_;
};

}  // namespace heraldo::heroes
