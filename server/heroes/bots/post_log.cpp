#include "heroes/bots/post_log.hpp"

namespace heraldo::heroes {
namespace {

// Guesses, which docs/bots.md states: to find the child, tap, and say what to write on the card.
constexpr GameTime time_for_an_act = 8s;
constexpr GameTime time_for_a_fight = 20s;

// None for what happens in the open.
std::optional<Prop> place_of_act(const Hero& hero, const HeroCommand& command) {
  const auto place = [&]<class Act>(const Act& act) -> std::optional<Prop> {
    if constexpr (requires { act.city; }) {
      return Prop::of(act.city);
    } else if constexpr (std::is_same_v<Act, TakeResource>) {
      return Prop{.kind = PropKind::mine, .number = act.mine};
    } else if constexpr (std::is_same_v<Act, Leave>) {
      return hero.entrenched ? std::optional(Prop::of(*hero.entrenched)) : std::nullopt;
    } else {
      return std::nullopt;
    }
  };
  return std::visit(place, command);
}

std::string kind_of_post(const std::optional<Prop>& place) {
  if (!place) return "roaming";
  if (place->kind == PropKind::mine) return "mine";
  return place->city == CityId::middle ? "middle" : "home";
}

}  // namespace

void PostLog::note(const HouseRules& rules, const Hero& hero, const HeroCommand& command, GameTime now) {
  // The time for a fight includes its questions.
  if (!rules.no_phones || std::holds_alternative<Choose>(command)) return;
  const bool is_fight = std::holds_alternative<Attack>(command) || std::holds_alternative<Siege>(command);
  const std::optional<Prop> place = place_of_act(hero, command);
  PostVisits& post = posts_[place ? place->name() : "roaming"];
  post.kind = kind_of_post(place);
  // Marshals are no faster for the bots' being so.
  post.visits.push_back({now * rules.bot_speed.value, is_fight ? time_for_a_fight : time_for_an_act});
}

}  // namespace heraldo::heroes
