#include "heroes/heroes_game.hpp"

#include "core/misfit.hpp"
#include "core/text.hpp"
#include "heroes/model/design.hpp"
#include "heroes/rules/commands.hpp"
#include "heroes/rules/decide.hpp"
#include "heroes/view/parts.hpp"

namespace heraldo::heroes {
namespace {

std::optional<Refusal> refusal_if(const MaybeRefusal& refusal) {
  return refusal ? std::optional(to_refusal(*refusal)) : std::nullopt;
}

std::optional<Refusal> decide_for_hero(Play& play, const GameCommand& sent, HeroCommand command) {
  const Hero* hero = play.state().find_hero(sent.seat);
  if (sent.seat.empty()) return Refusal{"invalid", sent.verb + " is a hero's command: name one in `as`."};
  if (hero == nullptr) return Refusal{"invalid", "There is no hero \"" + shorten(sent.seat, 64) + "\"."};
  if (auto unreadable = read_command(sent.fields, command)) {
    // The hero's situation comes before anything about the command itself.
    auto situation = refusal_if(may_act(play.state(), *hero, command));
    return situation ? situation : unreadable;
  }
  Proof proof{.prop = Prop::parse(sent.prop), .referees_word = sent.by_referee, .done = sent.done};
  if (sent.prop.starts_with(badge_prefix)) proof.badge = sent.prop.substr(badge_prefix.size());
  return refusal_if(decide(play, *hero, std::move(command), proof));
}

std::optional<Refusal> decide_for_referee(Play& play, const GameCommand& sent, RefereeCommand command) {
  if (!sent.seat.empty()) return Refusal{"forbidden", "Only the referee can do that."};
  if (auto* setting = std::get_if<SetRules>(&command)) setting->resolved = play.state().house_rules;
  if (auto unreadable = read_command(sent.fields, command)) return unreadable;
  return refusal_if(decide(play, command));
}

std::optional<Refusal> decide_join(Play& play, const GameCommand& sent) {
  WishRequest request;
  Wish wish;
  try {
    read_into(Value(sent.fields), request);
    wish = request.wish(play.rules());
  } catch (const BadInput& error) {
    return refusal_for("invalid", error);
  }
  return refusal_if(join(play, sent.seat, wish, request.people));
}

// Both fighters may be asked the same thing.
std::string question_key(const Hero& hero) {
  return hero.question() != nullptr ? hero.id + ":" + hero.question()->id : "";
}

}  // namespace

Outcome<Json> HeroesGame::decide(const GameCommand& sent, const Moment& moment, Dice& dice) {
  Play play(state_, moment, dice);
  std::optional<Refusal> refusal;
  const std::string_view verb = sent.verb == "create" ? tag_of<SetRules> : sent.verb;
  if (verb == "join") {
    refusal = decide_join(play, sent);
  } else if (auto command = blank_with_tag<HeroCommand>(verb)) {
    refusal = decide_for_hero(play, sent, std::move(*command));
  } else if (auto ruling = blank_with_tag<RefereeCommand>(verb)) {
    refusal = decide_for_referee(play, sent, std::move(*ruling));
  } else {
    refusal = Refusal{"invalid", "There is no command " + shorten(sent.verb, 40) + "."};
  }
  if (refusal) return *refusal;
  return write_events(play.events());
}

std::optional<Moment> HeroesGame::next_deadline() const {
  const Timer* timer = state_.next_timer();
  if (timer == nullptr) return std::nullopt;
  return Moment{timer->until, timer->ref};
}

Json HeroesGame::fire(Dice& dice) {
  Play play(state_, next_deadline().value(), dice);
  fire_timer(play, Timer(*state_.next_timer()));
  return write_events(play.events());
}

std::vector<OpenQuestion> HeroesGame::open_questions() const {
  std::vector<OpenQuestion> questions;
  for (const Hero& hero : state_.heroes) {
    if (const Timer* timer = hero.timer(TimerKind::question)) {
      questions.push_back({question_key(hero), {timer->until, timer->ref}});
    }
  }
  return questions;
}

Json HeroesGame::prolong(const OpenQuestion& question, GameTime from, Dice& dice) {
  Play play(state_, question.deadline, dice);
  const GameTime until = from + state_.rules().seconds.question;
  for (const Hero& hero : state_.heroes) {
    if (question_key(hero) == question.id && until > question.deadline.time) {
      play.emit(TimerMoved{hero.timer(TimerKind::question)->id(), until});
    }
  }
  return write_events(play.events());
}

void HeroesGame::fold(const Json& events, const Moment& moment) {
  for (const Json& event : events) apply_event(state_, load_event(event), moment);
}

std::vector<SeatId> HeroesGame::seats_in(const Json& event) const {
  std::vector<SeatId> seats;
  const auto add_heroes = [&](const auto& typed) {
    if constexpr (requires { typed.hero; }) seats.push_back(typed.hero);
    if constexpr (requires { typed.target; }) seats.push_back(typed.target);
    if constexpr (requires { typed.good; }) {
      seats = typed.evil;
      seats.insert(seats.end(), typed.good.begin(), typed.good.end());
    }
  };
  std::visit(add_heroes, load_event(event));
  std::erase_if(seats, [](const SeatId& seat) { return seat.starts_with(guardian_prefix); });
  return seats;
}

Ref HeroesGame::act_answered_by(const GameCommand& command) const {
  const Hero* hero = command.verb == tag_of<Choose> ? state_.find_hero(command.seat) : nullptr;
  return hero != nullptr && hero->in_battle ? hero->battle->ref : Ref();
}

std::vector<Part> HeroesGame::parts(const Game* earlier) const {
  return parts_of(state_, earlier != nullptr ? &dynamic_cast<const HeroesGame&>(*earlier).state_ : nullptr);
}

std::vector<Part> HeroesGame::marshals_parts(const std::vector<Part>& parts) const {
  return parts_for_marshals(parts);
}

Sight HeroesGame::sight(const Part& part, const Viewer& viewer) const {
  return sight_of_part(state_, part, viewer);
}

void HeroesGame::write(JsonWriter& out, const Part& part, Sight sight) const {
  write_part(out, state_, part, sight);
}

std::string HeroesGame::side_of(const SeatId& seat) const {
  const Hero* hero = state_.find_hero(seat);
  return hero != nullptr && hero->side ? name_of(*hero->side) : "";
}

bool HeroesGame::has_left(const SeatId& seat) const {
  const Hero* hero = state_.find_hero(seat);
  return hero != nullptr && hero->status == Status::removed;
}

Json HeroesGame::house_rules() const {
  return design_of(state_);
}

std::vector<std::string> HeroesGame::props() const {
  std::vector<std::string> names;
  for (const CityId city : every<CityId>()) names.push_back(Prop::of(city).name());
  const auto add = [&](PropKind kind, int count) {
    for (int number = 1; number <= count; ++number) names.push_back(Prop{kind, number}.name());
  };
  const PropCounts counts = state_.prop_counts();
  add(PropKind::mine, counts.mines);
  add(PropKind::star, counts.stars);
  add(PropKind::artifact, counts.artifacts);
  return names;
}

}  // namespace heraldo::heroes
