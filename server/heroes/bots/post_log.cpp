#include "heroes/bots/post_log.hpp"

namespace heraldo::heroes {
namespace {

// Guesses, which docs/bots.md states: to find the child, tap, and say what to write on the card.
constexpr GameTime time_for_an_act = 8s;
constexpr GameTime time_for_a_battle = 20s;

std::string kind_of_post(const std::optional<Prop>& place) {
  if (!place) return "roaming";
  if (place->kind == PropKind::mine) return "mine";
  return place->city == CityId::middle ? "middle" : "home";
}

}  // namespace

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

void PostLog::note(const HouseRules& rules, const std::optional<Prop>& place, bool began_battle,
                   GameTime now) {
  PostVisits& post = posts_[place ? place->name() : "roaming"];
  post.kind = kind_of_post(place);
  // Marshals are no faster for the bots' being so.
  post.visits.push_back({now * rules.bot_speed.value, began_battle ? time_for_a_battle : time_for_an_act});
}

}  // namespace heraldo::heroes
